//! The forge's phrases, each in English and then in Chinese. `{}` stands for a name or a number.

macro_rules! catalogues {
    ($($key:ident: $english:literal $chinese:literal;)*) => {
        pub struct ForgeText {
            /// Which of a pair of names is this language's.
            pub(super) column: usize,
            $(pub $key: &'static str,)*
        }

        /// In the order of `Language`.
        pub static CATALOGUES: [ForgeText; 2] =
            [ForgeText { column: 0, $($key: $english,)* }, ForgeText { column: 1, $($key: $chinese,)* }];
    };
}

catalogues! {
    title: "Forge" "锻造坊";
    warehouse: "Warehouse" "仓库";
    manuals: "Manuals" "功法";
    hero: "Hero" "侠客";
    adventure: "Adventure" "闯荡";
    something_waits: "Something to do here" "有可做的事";
    close: "Close" "关闭";
    cancel: "Cancel" "取消";
    done: "Done" "收下";
    try_again: "Retry" "重试";

    // The filter bar and the grid.
    all_slots: "All slots" "全部部位";
    all_qualities: "All qualities" "全部品质";
    slot_filter: "Slot" "部位";
    quality_filter: "Quality" "品质";
    order: "Sort" "排序";
    by_quality: "By quality" "按品质";
    by_stars: "By stars" "按星级";
    by_level: "By level" "按等级";
    by_age: "Newest" "最新获得";
    fusable: "Fusable" "可合成";
    search: "Search" "搜索";
    fuse_all: "Fuse all" "一键合成";
    fuse_all_title: "Fuses every group on this page, whatever the filters show" "合成本页所有可合成的组，不受筛选条件限制";
    materials_for: "Materials for only {}/{}" "材料只够合 {}/{} 组";
    room: "Warehouse {}/{}" "仓库 {}/{}";
    salvage_shown: "Salvage these {}" "分解这 {} 件";
    salvage_shown_title: "Leaves out what is worn, locked, starred or enhanced" "已装备、已锁定、带星或加工过的不会分解";
    collect: "Claim {} waiting" "领取暂存的 {} 件";
    full: "The warehouse is full. Fuse or salvage something." "仓库已满，请先合成或分解。";
    no_match: "Nothing matches these filters." "没有符合条件的物品。";
    nothing_here: "Nothing here yet. Play a game, or send the hero adventuring." "还是空的。去玩一局，或让侠客出门闯荡吧。";
    pick_one: "Pick an item to see it. Three alike fuse into a stronger one." "点一件物品看看吧。三件相同的能合成一件更强的。";
    new_item: "NEW" "新";
    level: "Lv {}" "{} 级";
    first_hint: "Three alike fuse into a stronger one. Tap one with a gold 合." "三件相同的能合成一件更强的，点一件带金色「合」的试试。";
    worn: "Worn" "已装备";
    practised: "In use" "修习中";
    locked: "Locked" "已锁定";
    unidentified: "Unidentified" "未鉴定";

    // The card and the tooltip.
    base_stats: "Base stats" "基础属性";
    one_stat: "1 stat" "1 项";
    stat_count: "{} stats" "{} 项";
    with_enhancement: "incl. +{}" "含加工 +{}";
    base: "Base {}" "基础 {}";
    base_enhanced: " (incl. enhancement +{})" "（含加工 +{}）";
    stars: "Stars" "星级";
    enhancement: "Enhanced" "加工";
    source: "Origin" "来源";
    gift: "Master's gift" "师门所赠";
    fused: "Fused" "合成所得";
    from_game: "{}-point game" "{} 分对局";
    affixes: "Affixes" "附加词条";
    hidden_affixes: "{} hidden until identified" "{} 条，鉴定后生效";
    pieces: "{} pieces" "{} 件";
    versus: "Compared with {}" "对比已装备的{}";
    versus_nothing: "If worn" "装备后";
    versus_no_manual: "If practised" "修习后";
    no_difference: "No difference" "没有差别";
    power: "Power" "战力";

    identify: "Identify" "鉴定";
    enhance: "Enhance" "加工";
    lock: "Lock" "锁定";
    unlock: "Unlock" "解锁";
    salvage: "Salvage" "分解";
    wear: "Wear" "装备";
    take_off: "Take off" "卸下";
    practise: "Practise" "修习";
    put_away: "Put away" "停修";
    is_identified: "Already identified" "已经鉴定过了";
    top_enhancement: "Already at the limit, +{}" "已达上限 +{}";
    is_worn: "Take it off first" "请先卸下";
    is_locked: "Unlock it first" "请先解锁";
    lock_title: "A locked item is never fused or salvaged" "锁定后不会被合成或分解";
    price: "{} {}" "{} {}";
    lack: "{}: {} short" "{}差 {}";

    // Fusion.
    fuse_equipment: "Fuse equipment" "装备合成";
    fuse_manuals: "Fuse manuals" "功法合成";
    three_for_one: "3 alike make 1 with a star more" "同款同品质同星级，三合一升一星";
    fuse: "Fuse" "合成";
    groups: "Enough for {} fusions" "可合 {} 组";
    too_few_equipment: "Need {} more of the same item and quality" "还差 {} 件同款同品质的装备";
    too_few_manuals: "Need {} more of the same manual and quality" "还差 {} 本同款同品质的功法";
    top_star: "Already {} stars (max)" "已是 {} 星（满）";
    fusion_rules: "Up to ★{}. Keeps the highest level, resets affixes and enhancement, and leaves out worn and locked items." "最高 {} 星，保留最高等级，词条与加工重置，已装备和已锁定的不参与。";
    fuse_question: "Fuse these three?" "确认合成？";
    fuse_all_question: "Make {} fusions?" "一键合成 {} 组？";
    salvage_question: "Salvage for materials?" "确认分解？";
    goes: "You give" "消耗";
    comes: "You get" "获得";
    more: "{} more" "还有 {} 件";
    cost: "Cost" "花费";
    loses_enhancement: "Enhancement will be lost: {}" "加工将会丢失：{}";
    fused_title: "Fused!" "合成成功！";
    fusions_made: "{} fusions made" "共合成 {} 组";

    // The hero.
    hero_name: "Melon Swordsman" "西瓜少侠";
    wear_best: "Wear the best" "一键装备";
    sets: "Sets" "套装";
    no_sets: "Two pieces of a set give a bonus." "穿上两件同套装备即有加成。";
    no_manuals: "Practise one of each manual for its bonus." "每种功法可修习一本，加成一直有效。";
    save: "Your save" "存档";
    save_help: "It is kept in this browser and never uploaded. Export it to keep a copy or to move it." "存档只在这个浏览器里，不会上传。导出后可以备份，或带到别的设备。";
    export: "Export" "导出";
    import: "Import" "导入";
    import_question: "Replace your forge?" "替换当前存档？";
    import_warning: "What you have now will be gone, unless you export it first." "当前存档会被覆盖，需要的话请先导出。";
    yours: "Now" "当前";
    theirs: "The file" "文件";
    summary: "Items: {} · Stages cleared: {}" "{} 件物品，已通 {} 关";
    replace: "Replace" "替换";

    // The adventure.
    stage_number: "Stage {}" "第 {} 关";
    fight: "Fight" "挑战";
    fight_again: "Spar again" "再次切磋";
    next_stage: "Next stage" "下一关";
    skip: "Skip" "跳过";
    odds: "Chance to win: {}%" "胜算 {}%";
    first_win: "First win" "首胜奖励";
    victory: "Victory!" "大获全胜！";
    defeat: "Defeated" "惜败";
    advice: "Nothing is lost. Fuse, enhance, and come back." "没有任何损失。合成、加工之后再来吧。";
    critical: "Crit" "暴击";
    cleared: "Cleared" "已通关";
    not_open: "Not open yet" "尚未开放";
    idle_loot: "Idle loot" "挂机收益";
    idle_help: "Clear the first stage, and the hero gathers loot while you are away." "通过第一关后，你不在时侠客也会收集战利品。";
    idle_time: "{} h {} min of {} h" "{} 小时 {} 分 / {} 小时";
    hourly: "Each hour" "每小时";
    finds: "Items" "物品";
    claim: "Claim" "领取";
    loot: "Loot!" "满载而归！";
    some_wait: "{} wait for room in the warehouse." "仓库已满，{} 件暂存待领。";
    backdrops: "Backdrops for the board" "游戏背景";
    own_scenery: "Original" "默认";
    new_backdrop: "New backdrop: {}" "解锁背景：{}";

    // Trouble.
    offline: "The server cannot be reached. This is your forge as last seen; you can look, but not change it." "连不上服务器。这是上次看到的仓库，暂时只能查看。";
    unreachable: "The server cannot be reached. Check your connection." "连不上服务器，请检查网络。";
    too_often: "Too many requests. Wait a moment and try again." "操作太频繁了，请稍后再试。";
    server_error: "The server could not do that (error {}). Try again later." "服务器出错了（{}），请稍后再试。";
    now_locked: "One of those items has been locked since. Nothing was used up." "其中有物品刚被锁定，没有消耗任何东西。";
    now_worn: "One of those items has been put on since. Nothing was used up." "其中有物品刚被装备，没有消耗任何东西。";
    now_gone: "One of those items is no longer there. Nothing was used up." "其中有物品已经不在了，没有消耗任何东西。";
    now_lacking: "There are no longer enough materials. Nothing was used up." "材料已经不够了，没有消耗任何东西。";
    now_different: "The warehouse has changed since. Nothing was used up." "仓库刚有变动，没有消耗任何东西。";
    nothing_to_take: "There is nothing to take yet." "暂时没有可领取的。";
    no_storage: "This browser is not saving the forge. Export it from Hero before you leave." "这个浏览器无法保存存档，离开前请到“侠客”页导出。";
    not_stored: "That could not be saved, so nothing was changed. The browser's storage may be full." "保存失败，没有做任何改动。浏览器的存储空间可能已满。";
    set_aside: "The forge's save could not be read. It was set aside, and a new one begun." "锻造坊的存档无法读取，已另行保留，并重新开始。";
    save_is_newer: "This save is from a newer release of the game, and was left untouched." "这份存档来自更新的版本，未做任何改动。";
    save_is_damaged: "This save is damaged: {}" "这份存档已损坏：{}";
    not_a_save: "This file is not a forge save." "这个文件不是锻造坊的存档。";
    save_too_large: "This file is over {} MB, which is too large for a forge save." "这个文件超过 {} MB，不是锻造坊的存档。";
}
