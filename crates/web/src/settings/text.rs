//! What the settings screen says.

crate::ui::phrases! {
    TITLE: "Settings" "设置";
    PLAYER: "You and your progress" "昵称与进度";
    SOUND: "Sound" "声音";
    MUSIC: "Music" "音乐";
    EFFECTS: "Effects" "音效";
    VIBRATION: "Vibration" "震动";
    ON: "On" "开";
    OFF: "Off" "关";
    MUTED: "Mute is on, so nothing sounds or vibrates." "已静音，不会出声，也不会震动。";
    DISPLAY: "Display" "显示";
    LANGUAGE: "Language" "语言";
    LANGUAGE_NAME: "English" "中文";
    LOOK: "Look" "外观";
    AUTOMATIC: "Auto" "自动";
    DAY: "Day" "白天";
    NIGHT: "Night" "夜晚";

    KEYS: "Keys" "按键";
    PAIR_KEYS: "Two at one keyboard" "两人共用键盘";
    LEFT: "Aim left" "向左";
    RIGHT: "Aim right" "向右";
    DROP: "Drop" "落下";
    RESTART: "Restart" "重开";
    PRESS: "Press a key" "请按键";
    KEY_HELP: "Choose one, then press its new key. Escape cancels." "先点选一项，再按下新按键。按 Esc 取消。";
    PAUSE_CLASH: "Pause needs a key of its own. Change that key's other use first."
        "暂停需要单独的按键，请先改掉这个键的另一个用途。";
    USUAL_KEYS: "Reset keys" "恢复默认按键";
}
