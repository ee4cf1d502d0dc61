//! What more than one feature says.

use melonforge_game::Mode;

use super::language::{Language, Phrase, phrases};
use crate::browser::time;

phrases! {
    CLOSE: "Close" "关闭";
    CANCEL: "Cancel" "取消";
    COPY: "Copy" "复制";
    DISMISS: "Dismiss" "知道了";
    RETRY: "Retry" "重试";
    UNDO: "Undo" "撤销";
    HOME: "Home" "主页";
    LOADING: "Loading..." "加载中……";
    PAUSE: "Pause" "暂停";
    REPLAY: "Replay" "回放";
    BEST: "Best" "最高";
    MODE: "Mode" "模式";
    CLASSIC: "Classic" "经典";
    TUMBLE: "Tumble" "翻滚";
    DAILY: "Daily" "每日挑战";
    PLAY_WITH_FRIENDS: "Play with friends" "和朋友一起玩";
    DOWNLOAD_GAME: "Download my game" "下载我的游戏";
    DOWNLOAD_FAILED: "The file could not be made. Check your connection and try again."
        "文件生成失败，请检查网络后重试。";
    NICKNAME: "Nickname" "昵称";
    DEFAULT_NAME: "Player" "默认用户";
}

pub fn mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Classic => CLASSIC,
        Mode::Tumble => TUMBLE,
    }
}

/// A nickname, or in the reader's language what stands for none. Reactive.
pub fn shown_name(name: &str) -> &str {
    if name.is_empty() || name == melonforge_api::nickname::DEFAULT {
        DEFAULT_NAME.get()
    } else {
        name
    }
}

/// Names one date's challenge. Reactive.
pub fn daily_of(day: u32) -> String {
    [DAILY.get(), &time::date(day, Language::current().tag())].join(" ")
}

/// A moment, in ms since 1970, in the reader's own time zone. Reactive.
pub fn moment(at: f64) -> String {
    time::date_and_time(at, Language::current().tag())
}
