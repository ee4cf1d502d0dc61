//! What two boards side by side say.

crate::ui::phrases! {
    COMPUTER: "Computer" "电脑";
    GHOST: "Ghost" "影子";
    COMPUTER_GHOST: "Computer's ghost" "电脑的影子";
    SPROUT: "Sprout" "小豆芽";
    CHESTNUT: "Chestnut" "栗师兄";
    DRAGONFRUIT: "Dragonfruit" "火龙果大师";
    COMPUTER_NAMED: "{} (computer)" "{}（电脑）";
    YOUR_OPPONENT: "Your opponent" "对手";
    YOUR_OPPONENT_MID_SENTENCE: "your opponent" "对手";
    MATCH_AGAINST: "{} vs {}" "{} · 对阵{}";
    MATCH_OF_FRIENDS: "{} for two" "{} · 两人同屏";

    GO: "Go!" "开始！";
    TIME: "Time" "时间";
    TALLY: "Matches" "大比分";
    TO_BEAT: "To beat" "目标";
    LEADS: "In the lead" "领先";
    TAKES_LEAD: "In the lead!" "反超！";
    BEATEN: "Score beaten!" "超过目标！";
    DROPS_IN: "Drops in {}" "{}秒后落下";
    STONES_WAITING: "Stones about to fall: " "即将落下的石头：";
    STONE_FACTOR: "Stones ×{}" "石头 ×{}";
    SECONDS: "{}s" "{}秒";
}
