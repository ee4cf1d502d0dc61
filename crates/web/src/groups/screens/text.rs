//! What the group's forms, menu, card and podium say.

use melonforge_api::Code;
use melonforge_play::online::Failure;

use crate::ui::Phrase;

crate::ui::phrases! {
    WHAT_A_GROUP_IS: "Make a group: a contest on one link. Play any time, and the best score wins."
        "建个小组，发个链接，大家有空就玩，最高分夺冠。";
    TITLE: "Group name" "小组名称";
    DEFAULT_TITLE: "Our game" "我们的比赛";
    PICTURES: "Pictures" "图片";
    FRUIT: "Fruit" "自带水果";
    SAME_PICTURES: "Keep these" "沿用这套";
    OWN_PHOTOS: "Your photos" "用我的照片";
    LENGTH: "Length" "时长";
    ONE_DAY: "1 day" "1 天";
    DAYS: "{} days" "{} 天";
    WHO_SEES_PICTURES: "The small cut-outs and their names go to this server, never your photos. Anyone with the link sees them."
        "只有抠好的小图和名称会传到服务器，原始照片不会。拿到链接的人都能看到。";
    WHO_SEES_SCORES: "Anyone with the link can play, and can see the nicknames and scores."
        "拿到链接的人都能参加，也能看到昵称和分数。";
    CREATE: "Get the link" "生成链接";
    SENDING: "Sending..." "正在发送……";
    DOWNLOAD_INSTEAD: "This copy of the game has none. You can still send friends the game as a file, and each keeps their own scores."
        "这份游戏没有连接服务器。你仍然可以把游戏存成一个文件发给朋友，成绩各记各的。";
    DOWNLOADED: "Now send the file to a friend." "把文件发给朋友吧。";

    INVITE_FRIENDS: "Invite friends" "邀请朋友";
    LINK: "Link to the group" "小组链接";
    LINK_HELP: "Paste it into your chat. Anyone who has it can join." "把它粘贴到群聊里，点开就能加入。";
    OPEN_GROUP: "Go to the group" "进入小组";
    ANOTHER_GROUP: "New group" "新建小组";

    ONE_PLAYER: "1 player" "1 人参加";
    PLAYERS: "{} players" "{} 人参加";
    WATCH_HELP: "Each player's best score. Press one to watch that game." "每位玩家的最高分。点一行即可观看回放。";
    PLACE: "No. {} in the group" "小组第 {} 名";
    PASSED_ONE: "You passed {}!" "你超过了{}！";
    PASSED_TWO: "You passed {} and {}!" "你超过了{}和{}！";
    PASSED_MANY: "You passed {} and {} others!" "你超过了{}和另外 {} 人！";
    BEHIND: "{} behind {}" "再得 {} 分就能追上{}";
    IN_THE_LEAD: "You are in the lead!" "目前你领先！";
    NOT_RANKED: "Not ranked" "不计排名";
    ROUND_IS_OVER: "The round is over" "本轮已结束";
    NEW_ROUND_BEGAN: "A new round has begun" "新一轮已开始";
    GROUP_GONE: "The group is gone" "小组已不存在";
    WAS_REMOVED: "You were removed" "你已被移出小组";

    WINS: "\u{2068}{}\u{2069} wins!" "\u{2068}{}\u{2069}夺冠！";
    YOU_WIN: "You win!" "你是冠军！";
    NOBODY_PLAYED: "Nobody played in this round." "这一轮没有人上榜。";
    PODIUM: "The podium" "领奖台";
    SHARE_PODIUM: "Share the podium" "晒战绩";
    ANOTHER_ROUND: "Another round" "再来一轮";
    START_ROUND: "Start the round" "开始新一轮";
    SAME_LINK: "The link stays the same, and the standings start again." "链接不变，排名重新开始。";
    FOR_FUN: "Play for fun" "随便玩玩";

    RENAME: "Rename" "改名";
    RENAMED: "Renamed." "已改名。";
    PLAYERS_HEADING: "Players" "成员";
    NO_PLAYERS: "Nobody else has a score in this round." "这一轮还没有其他人上榜。";
    REMOVE: "Remove" "移出";
    LET_BACK: "Let back in" "恢复";
    REMOVED: "Removed. Their score is off the standings." "已移出，成绩也已撤下。";
    BACK_IN: "Back in, and so is their score." "已恢复，成绩也回来了。";
    END_ROUND: "End this round" "结束本轮";
    END_QUESTION: "End the round now, and crown the winner?" "现在结束本轮，决出冠军？";
    END: "End round" "立即结束";
    DELETE_GROUP: "Delete the group" "删除小组";
    DELETE_QUESTION: "Delete the group for everyone, with its pictures and standings? Your own skin stays."
        "删除小组？里面的图片和排名都会清空，你自己的皮肤不受影响。";
    DELETE: "Delete" "删除";
    LEAVE_GROUP: "Leave the group" "退出小组";
    LEAVE_QUESTION: "Leave the group? Your score stays, and the link brings you back."
        "退出小组？成绩会保留，点链接还能回来。";
    LEAVE: "Leave" "退出";
    REPORT_HEADING: "Something wrong here?" "发现不当内容？";
    REPORT_HELP: "Tell the person who runs this server, who can delete the group. Its owner is not told." "告诉服务器管理员，管理员可以删除小组。组长不会收到通知。";
    REPORT_REASON: "What is wrong?" "有什么问题？";
    REPORT: "Report" "举报";
    REPORTED: "Reported. Thank you." "已举报，谢谢。";

    MISTYPED: "No group has this link" "找不到这个小组";
    MISTYPED_HELP: "It may be mistyped or cut short. Ask for the whole link." "链接可能有误或不完整，请让朋友重新发一次。";
    DELETED: "This group was deleted" "这个小组已被删除";
    DELETED_HELP: "Its pictures and standings are gone." "它的图片和排名都已清除。";
    EXPIRED: "This group has ended" "这个小组已结束";
    EXPIRED_HELP: "Its last round ended more than 30 days ago, so it was deleted." "最后一轮已结束超过 30 天，小组已被清除。";
    NO_SERVER: "Groups need a server" "小组需要服务器";
    NO_SERVER_HELP: "This copy of the game has none." "这份游戏没有连接服务器。";
    OLD_SERVER_HELP: "This one is too old to have groups." "当前服务器版本太旧，不支持小组。";
    UNREACHABLE: "The group cannot be reached" "连不上这个小组";
    UNREACHABLE_HELP: "Check your connection, and try again." "请检查网络后重试。";
    ORDINARY_GAME: "Play the ordinary game" "去主页自己玩";

    NO_ANSWER: "The server did not answer. It is safe to try again." "服务器没有回应，可以放心重试。";
    SKIN_IS_KEPT: "Your skin is still on this device." "皮肤仍保存在本机。";
    TOO_LARGE: "These pictures are too large: the limit is 6 MB as sent, and 2 MB as stored."
        "图片太大：上传不能超过 6 MB，保存后不能超过 2 MB。";
    PROXY_LIMIT: "These pictures are larger than this server takes. Whoever runs it can raise the limit."
        "图片超过了这台服务器的上传限制，管理员可以调高。";
    PICTURE_TOO_LARGE: "One of the pictures is over 1,024 px a side." "有图片的边长超过了 1,024 像素。";
    ANIMATED: "One of the pictures is animated, and a group takes only still ones." "有图片是动图，小组只能用静态图片。";
    INVALID_PACK: "One of the pictures is missing or damaged." "有图片缺失或已损坏。";
    UPLOADS_OFF: "This server takes no pictures. Choose the fruit." "这台服务器不接收图片，请选择自带水果。";
    STORAGE_FULL: "This server has no room for more pictures. Choose the fruit, or tell whoever runs it."
        "这台服务器存不下更多图片了，请选择自带水果，或联系管理员。";
    TOO_MANY: "You own 20 groups, which is the limit. Delete one first." "你已建了 20 个小组，达到上限，请先删除一个。";
    TOO_OFTEN: "You or your network tried too often. Try again later." "你或你所在的网络请求太多，请稍后再试。";
    NOT_OWNER: "Only the group's owner can do that." "只有组长才能这样做。";
    WRONG_ROUND: "The group has moved on to another round." "小组已进入另一轮。";
    BUSY: "The server is busy. Try again in a moment." "服务器正忙，请稍后再试。";
    NO_STORAGE: "The server cannot store anything just now. Try again later." "服务器暂时无法保存数据，请稍后再试。";
    OLD_SERVER: "This server is too old to have groups." "当前服务器版本太旧，不支持小组。";
    ERROR: "The server could not do that." "服务器没能完成这个操作。";
}

/// Reactive.
pub fn players(count: u32) -> String {
    if count == 1 { ONE_PLAYER.get().into() } else { PLAYERS.fill(&[&count]) }
}

pub fn describe(failure: Failure) -> Phrase {
    use Code::*;
    match failure {
        Failure::Unreachable | Failure::TooSlow | Failure::Garbled | Failure::Status(502..=504) => {
            NO_ANSWER
        }
        Failure::Status(413) => PROXY_LIMIT,
        Failure::Status(_) => ERROR,
        Failure::Problem(_, code) => match code {
            TooLarge => TOO_LARGE,
            PictureTooLarge => PICTURE_TOO_LARGE,
            AnimatedPicture => ANIMATED,
            InvalidPack => INVALID_PACK,
            UploadsOff => UPLOADS_OFF,
            GroupStorageFull => STORAGE_FULL,
            TooManyGroups => TOO_MANY,
            RateLimited => TOO_OFTEN,
            NotOwner => NOT_OWNER,
            WrongRound => WRONG_ROUND,
            Busy => BUSY,
            RequestTimeout => NO_ANSWER,
            StorageUnavailable => NO_STORAGE,
            NotFound => OLD_SERVER,
            _ => why_gone(failure).map_or(ERROR, |[heading, _]| heading),
        },
    }
}

/// A heading and a line under it, if `failure` says that there is no such group to be had.
pub fn why_gone(failure: Failure) -> Option<[Phrase; 2]> {
    Some(match failure {
        Failure::Problem(_, Code::UnknownGroup) => [MISTYPED, MISTYPED_HELP],
        Failure::Problem(_, Code::GroupDeleted) => [DELETED, DELETED_HELP],
        Failure::Problem(_, Code::GroupExpired) => [EXPIRED, EXPIRED_HELP],
        Failure::Problem(_, Code::NotFound) => [NO_SERVER, OLD_SERVER_HELP],
        _ => return None,
    })
}

/// Reactive.
pub fn not_ranked(reason: Phrase) -> String {
    [NOT_RANKED.get(), reason.get()].join(" · ")
}
