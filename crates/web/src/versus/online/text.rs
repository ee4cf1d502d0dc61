//! What an online match says.

use melonforge_api::matches::Hold;

use crate::ui::Phrase;

crate::ui::phrases! {
    TITLE: "Online match" "在线对战";
    FREE_SEAT: "Free seat" "虚位以待";
    READY: "Ready" "准备";
    READY_NOW: "Ready" "已准备";
    AWAY: "Away" "暂时离开";
    FIRST_TWO: "The first two to press Ready play." "最先点“准备”的两位玩家对战。";
    INVITES_YOU: "{} is waiting for you." "{}正在等你。";
    WAITING_FOR_FRIEND: "Waiting for a friend to open your link..." "等待好友打开链接……";
    WAITING_FOR_RETURN: "It starts as soon as {} is back in the game." "{}回到游戏后立即开始。";
    WAITING_FOR: "Waiting for {}..." "等待{}……";
    YOU_WATCH: "Both seats are taken. You will watch once it starts." "两个位置都有人了，开始后你可以观战。";
    SHAPES_ONLY: "This match uses a group's pictures. You will see only their shapes."
        "这场对战使用某个小组的图片，你只能看到它们的形状。";
    CODE: "Code" "房间码";
    RUNS_OUT: "Expires in {}" "{}后失效";
    LINK: "The match's link" "对战链接";
    LINK_TITLE: "Play a match with me!" "来和我对战一局！";
    LINK_HELP: "Send the link, or let them scan or type the code." "发送链接，或让好友扫码、输入房间码。";
    COME_BACK: "● Your opponent is waiting!" "● 对手在等你！";

    JOIN_TITLE: "Join a match" "加入对战";
    JOIN: "Join" "加入";
    CODE_HELP: "Type the six characters on your friend's screen, or paste their link."
        "输入好友屏幕上的六位房间码，或粘贴对战链接。";
    NOT_A_CODE: "A code has six letters and digits, and no 0, 1, I, L or O." "房间码由六位字母和数字组成，不含 0、1、I、L、O。";
    NO_SUCH_CODE: "No open invitation has this code. A code expires when the match starts, or after ten minutes."
        "找不到这个房间码。对战开始或十分钟后它就会失效。";
    SEARCHING: "Looking for an opponent..." "正在寻找对手……";
    NOBODY_YET: "Nobody yet. Play the computer, and you will switch over when someone is found."
        "暂时没有人。你可以先和电脑玩，找到对手后会自动切换。";
    PLAY_COMPUTER: "Play the computer" "先和电脑玩";

    CONNECTING: "Connecting..." "正在连接……";
    UNREACHABLE: "The server does not answer. Still trying..." "连不上服务器，正在重试……";
    NO_ANSWER: "The server does not answer. Check your connection and try again." "连不上服务器，请检查网络后重试。";
    TOO_MANY: "That was too many tries. Wait a minute, and try again." "尝试次数太多，请稍后再试。";
    NO_SERVER: "This copy of the game has no server, so it cannot play online." "这份游戏没有服务器，无法在线对战。";
    NOT_IN_GROUP: "This group has gone, or its pictures do not suit this mode." "这个小组已不存在，或它的图片不适用于这个模式。";
    OTHER_RELEASE: "This page and its server are different versions. Update to play online."
        "页面和服务器的版本不同，更新后才能在线对战。";
    NOBODY_CAME: "The invitation has expired. It lasts ten minutes." "邀请已失效，有效期为十分钟。";
    INVITE_AGAIN: "Invite again" "重新邀请";
    UNKNOWN_MATCH: "This invitation has expired, or its link is incomplete. Ask for a new one."
        "邀请已失效，或链接不完整。请让好友重新发一个。";
    NO_REMATCH: "The rematch did not start, since a player has left." "有玩家离开了，下一局没能开始。";
    START_OWN: "Start a match" "发起对战";
    OPEN_ELSEWHERE: "You have this match open in another tab or on another device." "这场对战已在另一个标签页或设备上打开。";

    FIRST_BOARD: "The first player's board" "第一位玩家的游戏区";
    WATCHING: "Watching" "观战中";
    PLAYS_ON: "{} is still playing. You can leave: your score and loot are safe."
        "{}还在继续。你可以离开，成绩和奖励都不受影响。";
    WAITING: "Waiting" "请稍等";
    IS_HIDDEN: "{} has switched away from the game." "{}切出了游戏。";
    IS_ABSENT: "{} has lost the connection." "{}掉线了。";
    IS_BEHIND: "{} has fallen behind." "{}的网络或设备跟不上了。";
    SERVER_DOWN: "The server that {} is on has stopped." "{}连接的服务器中断了。";
    THEN_FORFEITS: "seconds until they forfeit" "秒后对方判负";
    NOBODY_TO_BLAME: "That counts against nobody. After two minutes the match is called off."
        "这不算任何一方超时。两分钟内未恢复，对战将取消。";
    RECONNECTING: "Reconnecting..." "正在重新连接……";
    OFFLINE_HELP: "The match waits up to 30 seconds for you, and longer if the server is at fault."
        "对战最多等你 30 秒；如果是服务器的问题，会等得更久。";
    STILL_RUNNING: "Your online match waits up to 30 seconds for you." "在线对战最多等你 30 秒。";
    WAY_BACK: "Your online match waits up to 30 seconds. Go back to it under Versus."
        "在线对战最多等你 30 秒，可以从“对战”返回。";
    GIVE_UP_TITLE: "Give up?" "要认输吗？";
    GIVE_UP_HELP: "You would lose. The match is still running." "认输即判负。对战仍在进行。";
    GIVE_UP: "Give up" "认输";

    YOU_LOSE: "You lose" "你输了";
    MATCH_OVER: "Match over" "对战结束";
    CALLED_OFF: "Called off" "对战取消";
    NOT_FINISHED: "The match could not be finished" "这场对战没能打完";
    FORFEITED: "{} forfeited" "{}弃权了";
    WINS_AS: "{} wins. {}" "{}获胜。{}";
    CONFIRMING: "The server is checking the result..." "服务器正在核对结果……";
    HAS_LEFT: "{} has left." "{}已离开。";
    WANTS_REMATCH: "{} wants a rematch!" "{}想再战一局！";
    NEW_OPPONENT: "New opponent" "换个对手";
    NEW_INVITATION: "New invitation" "另邀好友";
    TO_REMATCH: "See the rematch" "查看下一局";

    EMOTES: "Emotes" "表情";
    MUTE_EMOTES: "Mute emotes" "屏蔽表情";
    HELLO: "Hello!" "你好！";
    NICE: "Nice!" "漂亮！";
    WOW: "Wow!" "哇！";
    OOPS: "Oops!" "哎呀！";
    WATCH_THIS: "Watch this!" "看我的！";
    GOOD_GAME: "Good game!" "打得好！";
}

/// With a place for the player's name.
pub fn why_waiting(hold: Hold) -> Phrase {
    match hold {
        Hold::Hidden => IS_HIDDEN,
        Hold::Absent => IS_ABSENT,
        Hold::Behind => IS_BEHIND,
        Hold::ServerDown => SERVER_DOWN,
    }
}
