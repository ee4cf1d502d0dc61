//! What the daily challenge says.

use melonforge_game::Mode;

crate::ui::phrases! {
    PITCH: "The same fruit for everyone, new each day" "每天换新，人人同样的水果";
    TITLE: "Daily challenge" "每日挑战";
    DONE: "Done" "已完成";
    NOT_DONE: "Not played" "未完成";
    STREAK: "{}-day streak" "连续 {} 天";
    NEXT_IN: "Next in {}" "{}后更新";
    HOURS: "{} h" "{} 小时";
    MINUTES: "{} min" "{} 分钟";
    WATCH_WINNER: "Watch the winner of {}: {}, with {}" "观看 {}的冠军：{}，{} 分";
    WINNER_OF: "Winner of {}" "{}的冠军";
    WATCH_FAILED: "That game could not be fetched. Check your connection." "没能取到这一局，请检查网络。";
    STILL_OPEN: "That day has not ended everywhere yet. Is this device's clock ahead?" "这一天还没有在全世界结束。本机的时间是不是快了？";

    RESULT: "Result" "战报";
    PLAY: "Play" "开始挑战";
    PLAY_TODAYS: "Play today's" "玩今天的";
    RULES: "Everyone gets the same fruit. Try as often as you like: your best counts."
        "所有人的水果顺序都一样。次数不限，取最高分。";
    LINES: "Your result, to paste into a chat" "你的战报，可粘贴到聊天里";
    HEADLINE: "Melonforge daily · {} · {}" "Melonforge 每日挑战 · {} · {}";
    POINTS: "{} points" "{} 分";
    SEND: "Send" "发送";
    COPIED: "Copied! Paste it into a chat." "已复制，去聊天里粘贴吧！";
}

/// By mode and tier. There is none for a persimmon.
const EMOJI: [&str; 2] = ["🍒 🍓 🍇 🍊 🍅 🍎 🍐 🍑 🍍 🍈 🍉", "🍇 🍒 🍊 🍋 🥝 🍅 🍑 🍍 🥥 🐸 👑🐸"];

pub fn emoji(mode: Mode, tier: u8) -> &'static str {
    EMOJI[mode as usize].split(' ').nth(tier.into()).unwrap_or_default()
}
