//! Whether the page is inside another app, such as a messenger.
//!
//! Their web views drop a download without a word, and no feature test tells, so this goes by name.

use js_sys::Reflect;
use leptos::prelude::window;

/// As their user agents have them: WeChat, QQ, Weibo, DingTalk, Alipay, Feishu, Douyin and TikTok,
/// Xiaohongshu, Facebook and Messenger, Instagram, LINE, KakaoTalk, Snapchat and Telegram.
const APPS: [&str; 15] = [
    "MicroMessenger",
    " QQ/",
    "Weibo",
    "DingTalk",
    "AlipayClient",
    "Lark/",
    "aweme",
    "musical_ly",
    "xhsdiscover",
    "FBAV/",
    "Instagram",
    " Line/",
    "KAKAOTALK",
    "Snapchat",
    "Telegram",
];

pub fn is_in_app() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let has = |name: &str| agent.contains(name);
    // Some phones' own browsers are web views too, and they do save files. So does an installed game.
    let is_installed =
        Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it.is_truthy());
    let is_android_view = has("; wv)") && !has("Browser/");
    let is_ios_view = has("like Mac OS X") && !has("Safari/") && !is_installed;
    APPS.into_iter().any(has) || is_android_view || is_ios_view
}
