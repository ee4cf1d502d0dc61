//! What the profile and a game's story say.

crate::ui::phrases! {
    TITLE: "Profile" "战绩";
    NOTHING_YET: "Finish a game, and your record starts here." "玩完一局，你的战绩就从这里开始。";
    LIFETIME: "All time" "生涯";
    GAMES: "Games" "局数";
    TIME: "Time played" "游戏时长";
    HOURS: "{} h" "{}小时";
    MINUTES: "{} min" "{}分钟";
    AVERAGE: "Average" "平均分";
    BEST_IN: "{} best" "{}最高";
    CHAIN: "Longest chain" "最长连锁";
    DROPS: "Drops" "落下次数";
    MERGES: "Merges" "合成次数";
    MELONS: "Times you made the top fruit" "终极水果个数";

    SCORES: "Last 100 scores" "最近 100 局";
    SCORES_PLOT: "Scores of the last games, oldest first: {}" "最近各局得分，从早到晚：{}";
    TREND: "Average of ten" "十局均分";
    NO_SCORES: "Games that you play alone are plotted here." "单人对局的得分会画在这里。";

    DAILIES: "Dailies" "每日挑战";
    DAILY_FIGURES: "Days played {} · streak {} · longest {}" "已玩{}天 · 连续{}天 · 最长{}天";
    EARLIER: "Earlier month" "上个月";
    LATER: "Later month" "下个月";

    OPPONENTS: "Wins by opponent" "对战记录";
    WON: "Won" "胜";
    LOST: "Lost" "负";
    DRAWN: "Drawn" "平";
    NO_OPPONENTS: "Play a match under Versus, and it is counted here." "在“对战”里比一场，就会记在这里。";
    NAMELESS: "No nickname" "未留名的对手";
    GHOST_OF: "{}'s ghost" "{}的影子";
    OTHERS: "Everyone else" "其他对手";

    ON_DEVICE: "Kept on this device, and in a backup." "保存在本机，备份里也有。";
    ON_SERVER: "Your recovery code brings it back, and so does a backup." "凭恢复码可找回，备份里也有。";
    NOT_SENT: "Kept on this device. The server gets it when it can be reached." "已保存在本机，连上服务器后会自动同步。";
    NOT_TAKEN: "Kept on this device, and in a backup. The server did not take it." "已保存在本机，备份里也有。服务器没有接收。";

    PILE: "Pile" "堆高";
    STORY_PLOT: "The score and the height of the pile over {} drops" "{}次落下过程中的得分和堆高";
    SHORT_CHAIN: "Chain" "连锁";
    LARGEST: "Largest" "最大";
}
