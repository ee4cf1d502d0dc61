//! What more than one of this feature's parts say.

use melonforge_play::TimeLeft;

crate::ui::phrases! {
    MY_GROUPS: "My groups" "我的小组";
    INVITE: "Invite" "邀请";
    MANAGE: "Manage group" "管理小组";
    MORE: "More" "更多";
    ROUND: "Round {}" "第 {} 轮";
    DAYS_LEFT: "{} days left" "还剩 {} 天";
    HOURS_LEFT: "{} hours left" "还剩 {} 小时";
    MINUTES_LEFT: "{} min left" "还剩 {} 分钟";
    ENDED: "This round has ended" "本轮已结束";
    NO_SCORES: "No scores yet. Take first place!" "还没有人上榜，来拿第一吧！";
    LAST_WINNER: "\u{2068}{}\u{2069} won the last round. Take this one!" "上一轮的冠军是\u{2068}{}\u{2069}，这一轮看你的！";
    OFFLINE: "Offline. Your games will be sent later." "连不上服务器，成绩会稍后提交。";
    YOU_ARE_REMOVED: "The owner has removed you. Your games do not count here."
        "组长已把你移出小组，成绩不再计入排名。";
    NO_REPLAY: "That game could not be loaded." "这一局的回放加载失败。";
}

/// Reactive.
pub fn time_left(milliseconds: i64) -> String {
    let (words, count) = match TimeLeft::of(milliseconds) {
        TimeLeft::Days(days) => (DAYS_LEFT, days),
        TimeLeft::Hours(hours) => (HOURS_LEFT, hours),
        TimeLeft::Minutes(minutes) => (MINUTES_LEFT, minutes),
        TimeLeft::None => (ENDED, 0),
    };
    words.fill(&[&(count as u32)])
}
