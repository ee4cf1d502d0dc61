//! What the leaderboards say.

use melonforge_api::{Code, Window};
use melonforge_play::online::Failure;

use crate::ui::Phrase;

crate::ui::phrases! {
    TITLE: "Leaderboard" "排行榜";
    WINDOW: "Period" "时段";
    NAME_SAVED: "Nickname saved." "昵称已保存。";
    NAME_LATER: "The nickname is kept, and will be sent later." "昵称已记下，稍后会自动提交。";
    NAME_NEXT_GAME: "Your next game will carry the new nickname." "下一局会带上新昵称。";
    ASK_NAME: "Put your name by your score!" "起个昵称上榜吧！";
    TYPE_NAME: "Your nickname" "你的昵称";
    SAVE_NAME: "Save" "保存";
    OF_SKIN: "Skin: \u{2068}{}\u{2069}" "皮肤：\u{2068}{}\u{2069}";
    NO_ROWS: "No games here yet. Take first place!" "还没有人上榜，来拿第一吧！";
    SUBSTITUTE: "Your skin has no leaderboard, so this is the built-in fruit's."
        "当前皮肤没有榜单，这里是自带水果的榜单。";
    PARTIAL: "The search for older games was given up." "更早的对局没有继续查找。";
    CHECKED_HERE: "This device checks their replays." "回放由本机核验。";
    CHECKING: "Checking" "核验中";
    VERIFIED: "Verified" "已核验";
    FALSE_ROW: "False" "不实";
    UNVERIFIED: "Unverified" "未核验";

    SENDING: "Sending..." "正在提交……";
    NO_DAILY_BOARD: "No daily ranks here" "这里没有每日榜";
    OUT_OF_DATE: "Not ranked: wrong day" "不在当天，不计排名";
    UNRANKED: "No rank with this skin" "这套皮肤不参与排名";
    RANK_IN_GROUP: "Play with friends to rank" "和朋友一起玩就能排名";
    HIDDEN: "Hidden by the host" "成绩已被管理员隐藏";
    WAITING: "Games to send: {}" "还有 {} 局未提交";
    SET_ASIDE: "A game of {} points was set aside." "一局 {} 分的成绩已搁置。";

    RECOVERY_CODE: "Recovery code" "恢复码";
    RECOVERY_HELP: "Enter this code on another device to play as yourself there, with your forge. Anyone who has it can play as you, so keep it private."
        "在另一台设备上输入这个恢复码，就能带着你的锻造坊继续玩。拿到它的人都能冒充你，请勿外传。";
    PLAYING_AS: "You play as \u{2068}{}\u{2069}" "当前玩家：\u{2068}{}\u{2069}";
    OWN_CODE: "Your recovery code" "你的恢复码";
    COPIED: "Code copied!" "恢复码已复制！";
    COPY_BY_HAND: "Copy the selected code by hand." "请手动复制选中的恢复码。";
    HAVE_A_CODE: "Played on another device?" "在别的设备上玩过？";
    ENTER_CODE: "Enter its code" "输入那台设备的恢复码";
    USE_CODE: "Use" "使用";
    NOT_A_CODE: "That is not a whole code. A code has at least 32 letters, digits and dashes."
        "恢复码不完整，它至少有 32 位字母、数字或横线。";
    SAME_CODE: "That is this device's own code." "这就是本机的恢复码。";
    UNKNOWN_CODE: "No player here has that code. Check it for a typo."
        "没有玩家使用这个恢复码，请检查是否输错。";
    PLAY_AS: "Play as \u{2068}{}\u{2069}?" "切换为“\u{2068}{}\u{2069}”？";
    BACK_TO: "Back to \u{2068}{}\u{2069}" "换回“\u{2068}{}\u{2069}”";
    REPLACE_WARNING: "This replaces the player on this device and their forge. Unsent games are sent first. You can switch back here later."
        "本机当前的玩家和锻造坊会被替换，未提交的成绩会先提交。之后可以在这里换回来。";
    REPLACE: "Replace" "替换";
    NOT_REPLACED: "Some games are still unsent, so the player was not replaced."
        "还有成绩未提交，所以没有替换玩家。";
    RECOVERED: "Welcome back!" "欢迎回来！";

    UNREACHABLE: "The leaderboard cannot be reached." "连不上排行榜。";
    TOO_SLOW: "The leaderboard took too long to answer." "排行榜响应超时。";
    GARBLED: "The leaderboard's answer could not be read." "排行榜返回的内容无法识别。";
    ERROR: "The leaderboard answered with error {}." "排行榜出错了（{}）。";
    BUSY: "The server is busy." "服务器正忙。";
    NO_STORAGE: "The server cannot use its database just now." "服务器的数据库暂时不可用。";
    TOO_OFTEN: "Too many requests. Wait a moment." "请求太频繁，请稍等。";
    NOT_FOUND: "The server does not have that." "服务器上没有这项内容。";
    DAILY_WITHHELD: "Others' daily games can be watched once that day has ended all over the world."
        "等这一天在全世界都结束后，才能观看别人的回放。";
    REFUSED: "The server did not take it. It will be tried again at your next visit."
        "服务器没有接收，下次打开时会再试。";
    SERVER_IS_OLDER: "The server is older than this game." "服务器的版本比游戏旧。";
    WRONG_PLAYER: "This game belongs to another player." "这一局属于另一位玩家。";
    CONFLICT: "This game has been handed in already." "这一局已经提交过了。";
    TOO_LONG: "This game is too long for the server to check." "这一局太长，服务器无法核验。";
    NOT_PROVED: "The replay does not prove a score." "回放无法证明这个分数。";

    RECENT: "Recent" "最近";
    RECENT_FOOTER: "Recent games by score: five each, more if there is room."
        "最近的对局，按分数排名。每人 5 局，有空位时再补。";
    RECENT_ON_TINYWEBDB: "The latest 20 games, ranked by score." "最近提交的 20 局，按分数排名。";
    RECENT_ON_DEVICE: "The latest 20 games on this device, ranked by score."
        "本机最近 20 局，按分数排名。";
    RECENT_PLACE: "No. {} in recent games" "最近榜第 {} 名";

    DAILY: "Daily" "每日";
    DAILY_FOOTER: "Each player's best in today's challenge." "今日挑战中每位玩家的最高分。";
    DAILY_ON_DEVICE: "This device's best games in today's challenge." "本机今日挑战的最好成绩。";
    DAILY_PLACE: "No. {} in the daily" "每日榜第 {} 名";

    MONTH: "Month" "本月";
    MONTH_FOOTER: "Each player's best this month (UTC)." "本月（UTC）每位玩家的最高分。";
    MONTH_ON_DEVICE: "This device's best games this month (UTC)." "本机本月（UTC）的最好成绩。";
    MONTH_PLACE: "No. {} this month" "月榜第 {} 名";

    ALL: "All time" "总榜";
    ALL_FOOTER: "Each player's best ever." "每位玩家的历史最高分。";
    ALL_ON_DEVICE: "This device's best games ever." "本机的历史最好成绩。";
    ALL_PLACE: "No. {} of all time" "总榜第 {} 名";
}

pub struct WindowText {
    pub name: Phrase,
    pub footer: Phrase,
    pub footer_on_device: Phrase,
    /// On the game-over card, with a rank.
    pub place: Phrase,
}

pub fn of_window(window: Window) -> WindowText {
    let [name, footer, footer_on_device, place] = match window {
        Window::Recent => [RECENT, RECENT_FOOTER, RECENT_ON_DEVICE, RECENT_PLACE],
        Window::Daily => [DAILY, DAILY_FOOTER, DAILY_ON_DEVICE, DAILY_PLACE],
        Window::Month => [MONTH, MONTH_FOOTER, MONTH_ON_DEVICE, MONTH_PLACE],
        Window::All => [ALL, ALL_FOOTER, ALL_ON_DEVICE, ALL_PLACE],
    };
    WindowText { name, footer, footer_on_device, place }
}

/// Reactive.
pub fn describe(failure: Failure) -> String {
    let words = match failure {
        Failure::Unreachable => UNREACHABLE,
        Failure::TooSlow => TOO_SLOW,
        Failure::Garbled => GARBLED,
        Failure::Problem(_, Code::Busy) => BUSY,
        Failure::Problem(_, Code::StorageUnavailable) => NO_STORAGE,
        Failure::Problem(_, Code::TooSoon | Code::RateLimited) => TOO_OFTEN,
        Failure::Problem(_, Code::DailyWithheld) => DAILY_WITHHELD,
        Failure::Problem(_, Code::NewerReplay) => SERVER_IS_OLDER,
        Failure::Problem(_, Code::NotFound) => NOT_FOUND,
        Failure::Problem(_, Code::UnknownPlayer) => UNKNOWN_CODE,
        Failure::Problem(_, Code::WrongPlayer) => WRONG_PLAYER,
        Failure::Problem(_, Code::RunConflict) => CONFLICT,
        Failure::Problem(_, Code::TooLarge | Code::TooCostly) => TOO_LONG,
        Failure::Problem(422, Code::Unknown) => REFUSED,
        Failure::Problem(422, _) => NOT_PROVED,
        Failure::Status(status) | Failure::Problem(status, _) => {
            return ERROR.fill(&[&status]);
        }
    };
    words.get().into()
}
