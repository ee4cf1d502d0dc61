//! The forge's phrases.

crate::ui::phrases! {
    TITLE: "Forge" "锻造坊";
    OPENING_FORGE: "Lighting the forge..." "正在给锻造坊生火……";
    FORGE_FAILED: "The forge could not be loaded. Check your connection." "锻造坊加载失败，请检查网络。";
    POUCH: "Materials found" "捡到的材料";
    LOOT_PENDING: "Your loot is on its way" "战利品正在路上";
    LOOT_PAID: "Your loot is in the warehouse" "战利品已存入仓库";
    LOOT_WITHHELD: "No loot: too many games too fast" "对局过快，本局没有战利品";

    WAREHOUSE: "Warehouse" "仓库";
    MANUALS: "Manuals" "功法";
    HERO: "Hero" "侠客";
    ADVENTURE: "Adventure" "闯荡";
    SOMETHING_WAITS: "Something to do here" "有可做的事";
    DONE: "Done" "收下";

    // The filter bar and the grid.
    ALL_SLOTS: "All slots" "全部部位";
    ALL_QUALITIES: "All qualities" "全部品质";
    SLOT_FILTER: "Slot" "部位";
    QUALITY_FILTER: "Quality" "品质";
    ORDER: "Sort" "排序";
    BY_QUALITY: "By quality" "按品质";
    BY_STARS: "By stars" "按星级";
    BY_LEVEL: "By level" "按等级";
    BY_AGE: "Newest" "最新获得";
    FUSABLE: "Fusable" "可合成";
    SEARCH: "Search" "搜索";
    FUSE_ALL: "Fuse all" "一键合成";
    FUSE_ALL_TITLE: "Fuses every group on this page, whatever the filters show" "合成本页所有可合成的组，不受筛选条件限制";
    MATERIALS_FOR: "Materials for only {}/{}" "材料只够合 {}/{} 组";
    ROOM: "Warehouse {}/{}" "仓库 {}/{}";
    SALVAGE_SHOWN: "Salvage these {}" "分解这 {} 件";
    SALVAGE_SHOWN_TITLE: "Leaves out what is worn, locked, starred or enhanced" "已装备、已锁定、带星或加工过的不会分解";
    COLLECT: "Claim {} waiting" "领取暂存的 {} 件";
    FULL: "The warehouse is full. Fuse or salvage something." "仓库已满，请先合成或分解。";
    NO_MATCH: "Nothing matches these filters." "没有符合条件的物品。";
    NOTHING_HERE: "Nothing here yet. Play a game, or send the hero adventuring." "还是空的。去玩一局，或让侠客出门闯荡吧。";
    PICK_ONE: "Pick an item to see it. Three alike fuse into a stronger one." "点一件物品看看吧。三件相同的能合成一件更强的。";
    NEW_ITEM: "NEW" "新";
    LEVEL: "Lv {}" "{} 级";
    FIRST_HINT: "Three alike fuse into a stronger one. Tap one with a gold 合." "三件相同的能合成一件更强的，点一件带金色「合」的试试。";
    WORN: "Worn" "已装备";
    PRACTISED: "In use" "修习中";
    LOCKED: "Locked" "已锁定";
    UNIDENTIFIED: "Unidentified" "未鉴定";

    // The card and the tooltip.
    BASE_STATS: "Base stats" "基础属性";
    ONE_STAT: "1 stat" "1 项";
    STAT_COUNT: "{} stats" "{} 项";
    WITH_ENHANCEMENT: "incl. +{}" "含加工 +{}";
    BASE: "Base {}" "基础 {}";
    BASE_ENHANCED: " (incl. enhancement +{})" "（含加工 +{}）";
    STARS: "Stars" "星级";
    ENHANCEMENT: "Enhanced" "加工";
    SOURCE: "Origin" "来源";
    GIFT: "Master's gift" "师门所赠";
    FUSED: "Fused" "合成所得";
    FROM_GAME: "{}-point game" "{} 分对局";
    AFFIXES: "Affixes" "附加词条";
    HIDDEN_AFFIXES: "{} hidden until identified" "{} 条，鉴定后生效";
    PIECES: "{} pieces" "{} 件";
    VERSUS: "Compared with {}" "对比已装备的{}";
    VERSUS_NOTHING: "If worn" "装备后";
    VERSUS_NO_MANUAL: "If practised" "修习后";
    NO_DIFFERENCE: "No difference" "没有差别";
    POWER: "Power" "战力";

    IDENTIFY: "Identify" "鉴定";
    ENHANCE: "Enhance" "加工";
    LOCK: "Lock" "锁定";
    UNLOCK: "Unlock" "解锁";
    SALVAGE: "Salvage" "分解";
    WEAR: "Wear" "装备";
    TAKE_OFF: "Take off" "卸下";
    PRACTISE: "Practise" "修习";
    PUT_AWAY: "Put away" "停修";
    IS_IDENTIFIED: "Already identified" "已经鉴定过了";
    TOP_ENHANCEMENT: "Already at the limit, +{}" "已达上限 +{}";
    IS_WORN: "Take it off first" "请先卸下";
    IS_LOCKED: "Unlock it first" "请先解锁";
    LOCK_TITLE: "A locked item is never fused or salvaged" "锁定后不会被合成或分解";
    PRICE: "{} {}" "{} {}";
    LACK: "{}: {} short" "{}差 {}";

    // Fusion.
    FUSE_EQUIPMENT: "Fuse equipment" "装备合成";
    FUSE_MANUALS: "Fuse manuals" "功法合成";
    THREE_FOR_ONE: "3 alike make 1 with a star more" "同款同品质同星级，三合一升一星";
    FUSE: "Fuse" "合成";
    GROUPS: "Enough for {} fusions" "可合 {} 组";
    TOO_FEW_EQUIPMENT: "Need {} more of the same item and quality" "还差 {} 件同款同品质的装备";
    TOO_FEW_MANUALS: "Need {} more of the same manual and quality" "还差 {} 本同款同品质的功法";
    TOP_STAR: "Already {} stars (max)" "已是 {} 星（满）";
    FUSION_RULES: "Up to ★{}. Keeps the highest level, resets affixes and enhancement, and leaves out worn and locked items." "最高 {} 星，保留最高等级，词条与加工重置，已装备和已锁定的不参与。";
    FUSE_QUESTION: "Fuse these three?" "确认合成？";
    FUSE_ALL_QUESTION: "Make {} fusions?" "一键合成 {} 组？";
    SALVAGE_QUESTION: "Salvage for materials?" "确认分解？";
    GOES: "You give" "消耗";
    COMES: "You get" "获得";
    MORE: "{} more" "还有 {} 件";
    COST: "Cost" "花费";
    LOSES_ENHANCEMENT: "Enhancement will be lost: {}" "加工将会丢失：{}";
    FUSED_TITLE: "Fused!" "合成成功！";
    FUSIONS_MADE: "{} fusions made" "共合成 {} 组";

    // The hero.
    HERO_NAME: "Melon Swordsman" "西瓜少侠";
    WEAR_BEST: "Wear the best" "一键装备";
    SETS: "Sets" "套装";
    NO_SETS: "Two pieces of a set give a bonus." "穿上两件同套装备即有加成。";
    NO_MANUALS: "Practise one of each manual for its bonus." "每种功法可修习一本，加成一直有效。";
    SAVE: "Your save" "存档";
    SAVE_HELP: "It is kept in this browser and never uploaded. Export it to keep a copy or to move it." "存档只在这个浏览器里，不会上传。导出后可以备份，或带到别的设备。";
    EXPORT: "Export" "导出";
    IMPORT: "Import" "导入";
    IMPORT_QUESTION: "Replace your forge?" "替换当前存档？";
    IMPORT_WARNING: "What you have now will be gone, unless you export it first." "当前存档会被覆盖，需要的话请先导出。";
    YOURS: "Now" "当前";
    THEIRS: "The file" "文件";
    SUMMARY: "Items: {} · Stages cleared: {}" "{} 件物品，已通 {} 关";
    REPLACE: "Replace" "替换";

    // The adventure.
    STAGE_NUMBER: "Stage {}" "第 {} 关";
    FIGHT: "Fight" "挑战";
    FIGHT_AGAIN: "Spar again" "再次切磋";
    NEXT_STAGE: "Next stage" "下一关";
    SKIP: "Skip" "跳过";
    ODDS: "Chance to win: {}%" "胜算 {}%";
    FIRST_WIN: "First win" "首胜奖励";
    VICTORY: "Victory!" "大获全胜！";
    DEFEAT: "Defeated" "惜败";
    ADVICE: "Nothing is lost. Fuse, enhance, and come back." "没有任何损失。合成、加工之后再来吧。";
    CRITICAL: "Crit" "暴击";
    CLEARED: "Cleared" "已通关";
    NOT_OPEN: "Not open yet" "尚未开放";
    IDLE_LOOT: "Idle loot" "挂机收益";
    IDLE_HELP: "Clear the first stage, and the hero gathers loot while you are away." "通过第一关后，你不在时侠客也会收集战利品。";
    IDLE_TIME: "{} h {} min of {} h" "{} 小时 {} 分 / {} 小时";
    HOURLY: "Each hour" "每小时";
    FINDS: "Items" "物品";
    CLAIM: "Claim" "领取";
    LOOT: "Loot!" "满载而归！";
    SOME_WAIT: "{} wait for room in the warehouse." "仓库已满，{} 件暂存待领。";
    BACKDROPS: "Backdrops for the board" "游戏背景";
    OWN_SCENERY: "Original" "默认";
    NEW_BACKDROP: "New backdrop: {}" "解锁背景：{}";

    // Trouble.
    OFFLINE: "The server cannot be reached. This is your forge as last seen; you can look, but not change it." "连不上服务器。这是上次看到的仓库，暂时只能查看。";
    UNREACHABLE: "The server cannot be reached. Check your connection." "连不上服务器，请检查网络。";
    TOO_OFTEN: "Too many requests. Wait a moment and try again." "操作太频繁了，请稍后再试。";
    SERVER_ERROR: "The server could not do that (error {}). Try again later." "服务器出错了（{}），请稍后再试。";
    NOW_LOCKED: "One of those items has been locked since. Nothing was used up." "其中有物品刚被锁定，没有消耗任何东西。";
    NOW_WORN: "One of those items has been put on since. Nothing was used up." "其中有物品刚被装备，没有消耗任何东西。";
    NOW_GONE: "One of those items is no longer there. Nothing was used up." "其中有物品已经不在了，没有消耗任何东西。";
    NOW_LACKING: "There are no longer enough materials. Nothing was used up." "材料已经不够了，没有消耗任何东西。";
    NOW_DIFFERENT: "The warehouse has changed since. Nothing was used up." "仓库刚有变动，没有消耗任何东西。";
    NOTHING_TO_TAKE: "There is nothing to take yet." "暂时没有可领取的。";
    NO_STORAGE: "This browser is not saving the forge. Export it from Hero before you leave." "这个浏览器无法保存存档，离开前请到“侠客”页导出。";
    NOT_STORED: "That could not be saved, so nothing was changed. The browser's storage may be full." "保存失败，没有做任何改动。浏览器的存储空间可能已满。";
    SET_ASIDE: "The forge's save could not be read. It was set aside, and a new one begun." "锻造坊的存档无法读取，已另行保留，并重新开始。";
    SAVE_IS_NEWER: "This save is from a newer release of the game, and was left untouched." "这份存档来自更新的版本，未做任何改动。";
    SAVE_IS_DAMAGED: "This save is damaged: {}" "这份存档已损坏：{}";
    NOT_A_SAVE: "This file is not a forge save." "这个文件不是锻造坊的存档。";
    SAVE_TOO_LARGE: "This file is over {} MB, which is too large for a forge save." "这个文件超过 {} MB，不是锻造坊的存档。";
}
