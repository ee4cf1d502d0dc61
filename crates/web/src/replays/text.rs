//! What the replays, the viewer and Share say.

use melonforge_game::{Outcome, ReplayError};

use crate::game::arena::Lineup;
use crate::ui::{Phrase, words};

crate::ui::phrases! {
    REPLAYS: "Replays" "回放";
    REPLAY_BOARD: "Replay. Space pauses, the arrows jump five seconds, and S changes the speed."
        "回放。空格键暂停，左右方向键跳转五秒，S 键切换倍速。";
    PLAY: "Play" "播放";
    POSITION: "Position" "进度";
    SEEKING: "Finding that moment" "正在跳转";
    SPEED: "Speed " "倍速 ";
    BEAT_THIS: "Beat this" "挑战这局";
    OWN_GAME: "Your game" "你的一局";
    GAME_OF: "{}'s game" "{}的一局";
    NAMELESS_GAME: "A player's game" "某位玩家的一局";
    AGAINST: "{} vs {}" "{}对阵{}";
    FINAL_SCORE: "Final score" "最终得分";
    WINS_BY_FORFEIT: "{} wins by forfeit" "{}因对手弃权获胜";
    WINS: "{} wins!" "{}获胜！";
    CAN_YOU_BEAT: "Can you beat {}?" "你能超过{}分吗？";
    WON: "Won" "获胜";
    LOST: "Lost" "落败";
    DRAW: "Draw" "平局";
    NUMBER_WON: "Player {} won" "玩家{}获胜";
    NO_GAMES: "Your last ten games will be kept here." "最近十局会保存在这里。";
    PASTE_REPLAY: "Paste a replay link to watch it" "粘贴回放链接即可观看";

    TRY_FROM_HERE: "Try from here" "接手练习";
    PRACTICE: "Practice" "练习";
    UNRANKED: "Not ranked" "不计成绩";
    PRACTICE_BOARD: "Practice board. The arrows aim, Space drops, U undoes and H gives a hint."
        "练习区。方向键瞄准，空格键落下，U 键撤销，H 键提示。";
    HINT_GIVEN: "Drop here" "放这里";
    COACH_FAILED: "The browser would not run the computer player. Try again." "浏览器没能运行电脑玩家，请重试。";
    ENDED: "The game ends here" "这一局结束了";
    ONLY_PRACTICE: "It is only practice. Take a drop back, and try another place." "只是练习而已。撤销一步，换个位置再试。";

    REVIEW: "Review" "复盘";
    REVIEWING: "Review {}%" "复盘{}%";
    SEE_MARKS: "Compare" "查看对比";
    MARKED: "Marked on the slider: {}" "已在进度条上标出：{}";
    NOTHING_BETTER: "The computer found no drop that it could clearly improve." "电脑没有找到明显更好的落点。";
    COSTLIEST: "Costliest drops" "代价最大的几步";
    DROP_NUMBER: "Drop {}" "第{}步";
    AS_PLAYED: "As played" "实战";
    ITS_CHOICE: "Computer's choice" "电脑的选择";
    AGAIN: "Again" "再看一遍";

    PICTURE: "The final board and score" "终局画面和得分";
    LINK: "Link to the replay" "回放链接";
    LINK_HELP: "The link holds the whole game." "整局游戏都在链接里。";
    PAIR_LINK_HELP: "The link shows both games side by side." "打开链接就能并排观看双方的对局。";
    LINK_IS_LOCAL: "A friend can paste it under Replays." "朋友把它粘贴到“回放”里就能看。";
    DAILY_LINK: "Link to today's challenge" "今日挑战的链接";
    DAILY_LINK_HELP: "This link opens today's challenge." "朋友点开链接就能玩今日挑战。";
    DAILY_LINK_LATER: "The replay can be shared from {}, when its day has ended everywhere."
        "回放要等这一天在全世界都结束（{}）才能分享。";
    NO_REPLAY: "This game has no replay." "这一局没有回放。";

    REPLAY_CUT_SHORT: "This replay is cut short. Ask for the whole link."
        "这个回放不完整，请对方重新发送完整链接。";
    NOT_A_REPLAY: "This is not a Melonforge replay." "这不是 Melonforge 的回放。";
    REPLAY_GARBLED: "This replay was damaged on its way here. Ask for the link again."
        "这个回放在传递中损坏了，请对方重新发送链接。";
    REPLAY_TOO_LONG: "This replay is longer than any game can be." "这个回放超出了一局的长度上限。";
    REPLAY_IS_NEWER: "This replay needs a newer Melonforge." "这个回放需要更新版本的 Melonforge。";
    REPLAY_ILLEGAL: "This replay breaks the rules, so it cannot be played."
        "这个回放不符合游戏规则，无法播放。";
}

/// Who has won, or nothing until that is decided. Reactive.
pub fn result(lineup: &Lineup, outcome: Option<Outcome>, is_forfeit: bool) -> String {
    match outcome.map(Outcome::winner) {
        Some(Some(winner)) if is_forfeit => WINS_BY_FORFEIT.fill(&[&lineup.name(winner)]),
        Some(Some(winner)) => WINS.fill(&[&lineup.name(winner)]),
        Some(None) => words::DRAW.get().into(),
        None => String::new(),
    }
}

pub fn explain(error: ReplayError) -> Phrase {
    use ReplayError::*;
    match error {
        Empty | Truncated { .. } => REPLAY_CUT_SHORT,
        NotAReplay => NOT_A_REPLAY,
        ExtraText { .. } | ForeignCharacter(_) | Checksum | Malformed => REPLAY_GARBLED,
        TooLarge | TooManyDrops { .. } | TooManyTicks { .. } => REPLAY_TOO_LONG,
        _ if error.is_from_newer_release() => REPLAY_IS_NEWER,
        _ => REPLAY_ILLEGAL,
    }
}
