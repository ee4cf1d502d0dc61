//! What choosing and playing a match say.

use melonforge_game::Format;

use crate::ui::Phrase;

crate::ui::phrases! {
    VERSUS: "Versus" "对战";
    SPRINT_RULE: "Two minutes. The higher score wins." "限时两分钟，分高者胜。";
    DUEL_RULE: "No clock. The higher score wins. Overflow while behind and you lose."
        "不限时，分高者胜；落后时溢出即输。";
    ATTACK_RULE: "Merges send stones. The first to overflow loses." "合成就能向对手扔石头，先溢出的输。";
    EASY: "Easy computer" "电脑 · 简单";
    MEDIUM: "Medium computer" "电脑 · 普通";
    HARD: "Hard computer" "电脑 · 困难";
    FRIEND: "A friend here" "身边的朋友";
    FRIEND_PITCH: "Two on this device" "两人同屏";
    FRIEND_ONLINE: "A friend online" "在线好友";
    FRIEND_ONLINE_PITCH: "Send a link" "发链接邀请";
    QUICK_MATCH: "Quick match" "快速匹配";
    QUICK_MATCH_PITCH: "Anyone online" "随机对手";
    INVITE: "Invite" "邀请";
    ENTER_CODE: "Enter code" "输入房间码";
    BACK_ONLINE: "Back to your online match" "回到在线对战";
    ALONE: "Solo sprint" "单人限时";
    ALONE_PITCH: "With a leaderboard" "可上排行榜";
    START: "Start" "开始";
    CARRY_ON: "Resume {}" "继续{}";
    DISCARD: "Discard this match" "放弃这场对战";
    NOT_KEPT: "That match is no longer on this device." "这台设备上已经没有这场对战了。";
    UNREADABLE: "That match cannot be resumed. It may be from a newer Melonforge."
        "这场对战无法继续，它可能来自更新版本的 Melonforge。";

    OWN_BOARD: "Your board. The left and right arrows aim, and Space drops."
        "你的游戏区。左右方向键瞄准，空格键落下。";
    OTHER_BOARD: "Your opponent's board" "对手的游戏区";
    LEFT_BOARD: "Player 1's board. A and D aim, and S drops." "玩家1的游戏区。A、D 键瞄准，S 键落下。";
    RIGHT_BOARD: "Player 2's board. The left and right arrows aim, and the down arrow drops."
        "玩家2的游戏区。左右方向键瞄准，下方向键落下。";
    AIM: "aim" "瞄准";
    DROP: "drop" "落下";
    OWN_HALF: "Drag on your half, lift to drop." "在自己这半边拖动，松手落下。";
    TURN_PHONE: "Turn your phone sideways for bigger boxes." "把手机横过来，画面更大。";

    MATCH_IS_KEPT: "If you leave, it will wait for you under Versus." "现在离开，之后可在“对战”里继续。";
    YOU_WIN: "You win!" "你赢了！";
    COMPUTER_WINS: "The computer wins" "电脑获胜";
    FIRST_WINS: "Player 1 wins!" "玩家1获胜！";
    SECOND_WINS: "Player 2 wins!" "玩家2获胜！";
    BEAT_IT: "You beat it!" "挑战成功！";
    NOT_QUITE: "Not this time" "挑战未成功";
    OVERFLOWED: "{} overflowed" "{}溢出了";
    BOTH_OVERFLOWED: "Both overflowed" "双方都溢出了";
    UNRANKED: "Not ranked: you could see the fruit in advance." "水果顺序已知，不计入排行榜。";
    TALLY: "Matches won" "大比分";
    REMATCH: "Rematch" "再战一局";
}

pub fn rule(format: Format) -> Phrase {
    match format {
        Format::Sprint => SPRINT_RULE,
        Format::Attack => ATTACK_RULE,
        Format::Duel | Format::Endless => DUEL_RULE,
    }
}
