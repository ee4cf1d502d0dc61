//! What the start screen and the game say.

use melonforge_game::{Mode, Tier};

use crate::ui::language::Language;

crate::ui::phrases! {
    TAGLINE: "Two alike make a bigger one. Stay under the line!" "两个一样的合成更大的，别堆过红线！";
    START: "GAME START" "开始游戏";
    TOUCH_HELP: "Drag to aim, lift to drop." "按住拖动瞄准，松手落下。";
    MOUSE_HELP: "Move to aim, click to drop." "移动鼠标瞄准，点击落下。";
    KEY_HELP: "← → aim · Space drops · P pauses · R restarts"
        "← → 瞄准 · 空格落下 · P 暂停 · R 重开";

    BOARD: "Game board. The left and right arrows aim, and Space drops."
        "游戏区。左右方向键瞄准，空格键落下。";
    COINS: "Revive coins" "复活币";
    EVOLUTION: "Fruit, from smallest to largest" "水果进化顺序，从小到大";
    NOT_FOUND: "Not made yet" "尚未合成";
    COIN_EARNED: "+1 revive coin!" "复活币 +1！";
    PAIR_OF: "Double {}!" "双{}！";

    RESTART: "Restart" "重新开始";
    RESUMING: "One moment" "请稍候";
    RESUMING_HELP: "Your long game is on its way back." "正在恢复这一局，它可真长。";
    ELSEWHERE: "In another tab" "在另一个标签页";
    ELSEWHERE_HELP: "Your game was last played in another tab. Bring it here to carry on."
        "这一局刚在另一个标签页里玩过，可以接过来继续。";
    GAME_ELSEWHERE: "You have a game in another tab." "另一个标签页里有一局没玩完。";
    LEAVE_QUESTION: "Leave this game?" "要离开这一局吗？";
    LEAVE_WARNING: "The board will be cleared. Your best score is kept." "本局水果会清空，最高分会保留。";
    LEAVE_GROUP_WARNING: "Only a finished game counts in the group. To see the standings, just pause."
        "没玩完的不计入小组排名。想看排名，暂停就行。";
    STAY: "Keep playing" "接着玩";
    REVIVE_QUESTION: "One more chance?" "再来一次机会？";
    REVIVE_OFFER: "Spend a coin to clear the fruit above the line." "花一枚复活币，清除红线以上的水果。";
    GIVE_UP: "End game" "结束本局";
    GAME_OVER: "Game over" "游戏结束";
    LIMIT_REACHED: "You outlasted the game!" "你坚持到了最后！";
    NEW_BEST: "New best!" "新纪录！";
    SEE_RESULTS: "See results" "查看结果";
    PLAY_AGAIN: "Play again" "再玩一局";

    CLASSIC_PITCH: "Soft fruit, one life" "水果软，一局定胜负";
    TUMBLE_PITCH: "Bouncy, with revives" "水果弹，有机会复活";

    CLASSIC_PAIR: "Double watermelon!" "双西瓜！";
    TUMBLE_PAIR: "Double frog god!" "双神奶蛙！";
    NO_SUCH_SKIN: "This page does not have the skin that the link names." "这个页面没有链接里指定的皮肤。";
    SKIN_FAILED: "Your skin could not be loaded. Check your connection." "皮肤加载失败，请检查网络。";
}

/// By mode and tier. The English names are the rules' own.
const CHINESE_FRUIT: [[&str; Tier::COUNT]; 2] = [
    ["樱桃", "草莓", "葡萄", "橘子", "柿子", "苹果", "梨", "桃子", "菠萝", "甜瓜", "西瓜"],
    ["葡萄", "樱桃", "橘子", "柠檬", "猕猴桃", "番茄", "桃子", "菠萝", "椰子", "半奶蛙", "神奶蛙"],
];

/// The name of a built-in fruit. Reactive.
pub fn fruit(mode: Mode, tier: Tier) -> &'static str {
    match Language::current() {
        Language::English => mode.rules().fruit_names[tier.index()],
        Language::Chinese => CHINESE_FRUIT[mode as usize][tier.index()],
    }
}
