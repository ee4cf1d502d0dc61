//! What the shell says.

crate::ui::phrases! {
    /// On the button that switches to a language, and that button's label.
    SHORT_NAME: "EN" "中文";
    SWITCH_HERE: "Switch to English" "切换到中文";
    MUTE: "Mute" "静音";
    SPACE: "Space" "空格";
    PART_FAILED: "This screen could not be loaded. Check your connection." "这个页面加载失败，请检查网络。";
    CANNOT_SAVE: "Browser storage is blocked or full. You can play, but progress will not be kept."
        "浏览器存储被禁用或已满。可以照常玩，但进度不会保存。";
    SAVE_SET_ASIDE: "Some saved data could not be read. It has been set aside, not erased."
        "部分存档无法读取，已另行保留，没有删除。";
    SAVE_IS_NEWER: "Some saved data is from a newer Melonforge. It is left as it is and not updated here."
        "部分存档来自更新版本的 Melonforge，已保持原样，这里不会改动它。";
    UPDATE_READY: "A new version is ready. Your game is kept." "新版本已就绪，进度会保留。";
}
