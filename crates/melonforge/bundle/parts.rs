files_with_parts! { "backup.wasm" "forge.wasm" "groups_chips.wasm" "groups_lobby.wasm" "groups_screens.wasm" "leaderboard.wasm" "replays.wasm" "skins.wasm" "studio.wasm" }
