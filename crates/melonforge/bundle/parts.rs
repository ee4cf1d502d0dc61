files_with_parts! { "backup.wasm" "forge.wasm" "leaderboard.wasm" "replays.wasm" "skins.wasm" "studio.wasm" }
