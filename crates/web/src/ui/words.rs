//! What more than one feature says.

use melonforge_game::{Format, Mode};

use super::language::{Language, Phrase, phrases};
use crate::browser::time;

phrases! {
    CLOSE: "Close" "关闭";
    CANCEL: "Cancel" "取消";
    COPY: "Copy" "复制";
    DISMISS: "Dismiss" "知道了";
    RETRY: "Retry" "重试";
    UNDO: "Undo" "撤销";
    HINT: "Hint" "提示";
    HOME: "Home" "主页";
    LOADING: "Loading..." "加载中……";
    PAUSE: "Pause" "暂停";
    PAUSED: "Paused" "已暂停";
    RESUME: "Resume" "继续";
    SCORE: "Score" "得分";
    NEXT: "Next" "下一个";
    TIME_IS_UP: "Time's up!" "时间到！";
    SHARE: "Share" "分享";
    REPLAY: "Replay" "回放";
    BEST: "Best" "最高";
    MODE: "Mode" "模式";
    CLASSIC: "Classic" "经典";
    TUMBLE: "Tumble" "翻滚";
    FORMAT: "Format" "赛制";
    ENDLESS: "Endless" "无尽";
    SPRINT: "Sprint" "限时赛";
    DUEL: "Duel" "比分赛";
    ATTACK: "Attack" "攻防赛";
    CHALLENGE: "Challenge" "挑战";
    LEAVE: "Leave" "离开";
    DRAW: "A draw!" "平局！";
    YOU: "You" "你";
    DAILY: "Daily" "每日挑战";
    PLAY_WITH_FRIENDS: "Play with friends" "和朋友一起玩";
    DOWNLOAD_GAME: "Download my game" "下载我的游戏";
    DOWNLOAD_FAILED: "The file could not be made. Check your connection and try again."
        "文件生成失败，请检查网络后重试。";
    NICKNAME: "Nickname" "昵称";
    PLACE_AMONG: "No. {} of {}" "第{}名/{}人";
    COPY_BY_HAND: "Copy the selected text by hand." "请手动复制选中的文字。";
    NUMBERED_PLAYER: "Player {}" "玩家{}";
    OVERFLOWED: "Overflowed" "溢出了";
    PLAY_HERE: "Play here" "在这里继续";
    REVIVE: "Revive" "复活";
    UPDATE: "Update" "更新";
    TRY_AGAIN: "Try again" "再试一次";
    OPPONENT: "Opponent" "对手";
    SECOND_BOARD: "The second player's board" "第二位玩家的游戏区";
    STANDINGS: "Standings" "排名";
    DEFAULT_NAME: "Player" "默认用户";
}

pub fn mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Classic => CLASSIC,
        Mode::Tumble => TUMBLE,
    }
}

pub fn format(format: Format) -> Phrase {
    match format {
        Format::Endless => ENDLESS,
        Format::Sprint => SPRINT,
        Format::Duel => DUEL,
        Format::Attack => ATTACK,
    }
}

/// Seconds as a clock shows them, such as 1:05.
pub fn minutes(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// A nickname, or in the reader's language what stands for none. Reactive.
pub fn shown_name(name: &str) -> &str {
    if melonforge_api::nickname::is_chosen(name) { name } else { DEFAULT_NAME.get() }
}

/// Names one date's challenge. Reactive.
pub fn daily_of(day: u32) -> String {
    [DAILY.get(), &date(day)].join(" ")
}

/// A date, in days since 1970. Reactive.
pub fn date(day: u32) -> String {
    time::date(day, Language::current().tag())
}

/// A moment, in ms since 1970, in the reader's own time zone. Reactive.
pub fn moment(at: f64) -> String {
    time::date_and_time(at, Language::current().tag())
}
