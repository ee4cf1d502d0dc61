//! What the backup screen says.

crate::ui::phrases! {
    TITLE: "Backup" "备份";
    OFFER: "Keep your progress safe with a backup." "备份一下，进度就不怕丢了。";
    ACCEPT: "Back up" "去备份";
    PITCH: "Browsers can forget. One file keeps it all." "浏览器可能会清空数据，一个文件就能全部留住。";
    HOLDS: "It holds your name, profile, last games, skins and forge. Restore it here or on another device."
        "备份里有你的昵称、战绩、最近对局、皮肤和锻造坊，可在本机或其他设备上恢复。";
    HOLDS_WITH_SERVER: "It holds your profile, last games and skins, and the key to your ranks and forge. Keep it private."
        "备份里有你的战绩、最近对局和皮肤，还有排名与锻造坊的钥匙，请勿外传。";
    SAVE: "Save backup" "保存备份";
    PICK: "Restore a backup" "从备份恢复";
    PASTE: "Or paste a backup's text" "或粘贴备份文字";
    PASTE_THERE: "There, paste the text under Settings, Backup. Keep it private. It has all but your skins, which the studio can export."
        "在那里打开“设置”里的“备份”，粘贴这段文字，请勿外传。它不含皮肤，皮肤请在皮肤工坊里导出。";
    WORKING: "One moment..." "请稍候……";
    SAVED: "Saved to your downloads." "已保存到下载文件夹。";
    FROM: "Backup of {}" "{} 的备份";
    SKINS: "Skins" "皮肤";
    OWN_FORGE: "Keep this forge\n{} items, stage {}" "保留本机锻造坊\n{} 件，第 {} 关";
    ITS_FORGE: "Use the backup's\n{} items, stage {}" "改用备份里的\n{} 件，第 {} 关";
    ADDS: "Its scores, games and skins join those here." "其中的分数、对局和皮肤会与本机的合并。";
    REPLACES_PLAYER: "You will play as its player, and can switch back under Recovery code."
        "将切换为备份里的玩家，之后可在“恢复码”里换回来。";
    OTHER_SERVER: "It is from {}, so go on only if that is this same game." "它来自 {}，请确认那就是这个游戏再继续。";
    NEEDS_ITS_SERVER: "Its ranks and forge stay on its server." "它的排名和锻造坊仍在原服务器上。";
    RESTORE: "Restore" "恢复";
    RESTORED: "Restored. Welcome back!" "已恢复，欢迎回来！";
    NOT_A_BACKUP: "That is not a Melonforge backup. Choose a file that ends in .backup."
        "这不是 Melonforge 的备份，请选择以 .backup 结尾的文件。";
    NEWER: "That backup needs a newer Melonforge." "这个备份需要更新版本的 Melonforge。";
    CUT_SHORT: "That backup is cut short. Copy the whole file again." "这个备份不完整，请重新复制整个文件。";
    DAMAGED: "That backup is damaged, so nothing was changed." "这个备份已损坏，本机内容没有改动。";
    FILE_FAILED: "The browser could not read or write the file. Try again."
        "浏览器无法读写这个文件，请重试。";
    NO_DATABASE: "Saved, but without skins or a local forge: the browser would not give them."
        "已保存，但浏览器不允许读取皮肤和本机锻造坊，备份里没有它们。";
    NOT_STORED: "Browser storage is blocked or full, so not all of it was restored. Make room and try again."
        "浏览器存储被禁用或已满，未能全部恢复。请腾出空间后重试。";
    FORGE: "Forge" "锻造坊";
}
