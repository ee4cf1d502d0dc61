//! Writing the file, and taking one in. The format, and how `localStorage` is joined, are in
//! `melonforge_play::saves::backup`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use js_sys::{Array, Uint8Array};
use melonforge_play::saves::backup::{Flaw, Part};
use melonforge_play::saves::database_keys::FORGE_KEY;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::failure::BackupFailure;
use super::file::Backup;
use super::text;
use crate::browser::{database, files, storage, time};
use crate::shell::{Event, Shell};
use crate::ui::{Download, Downloads};

/// True if the browser has taken the file.
pub async fn save(shell: Shell, downloads: Downloads) -> Result<bool, BackupFailure> {
    shell.saves().settings.change(&mut |settings| settings.backup_offered = true);
    let values = read_database().await;
    let has_database = values.is_ok();
    let download = download_of(shell, values.unwrap_or_default()).await;
    let is_saved = download.and_then(|it| downloads.give(it)).map_err(|_| BackupFailure::File)?;
    if has_database || !is_saved { Ok(is_saved) } else { Err(BackupFailure::NoDatabase) }
}

/// As text it is the file in base64, without the skins, whose photos no clipboard would hold.
async fn download_of(shell: Shell, mut values: Vec<(Part, Blob)>) -> Result<Download, JsValue> {
    let now = time::now();
    let file_of = |values: &[(Part, Blob)]| {
        let parts = values.iter().map(|(part, _)| part.clone()).collect();
        let blobs: Array = values.iter().map(|(_, blob)| blob).collect();
        blobs.unshift(&shell.saves().backup(now as i64, parts).into());
        files::joined(&blobs, "application/octet-stream")
    };
    let file = file_of(&values)?;
    values.retain(|(part, _)| part.key == FORGE_KEY);
    let text = BASE64.encode(files::bytes(&file_of(&values)?).await?);
    let name = format!("melonforge-{}.backup", time::local_date(now));
    Ok(Download { name, file, text, destination: text::PASTE_THERE })
}

/// The file that such text stands for. Text that is cut short gives a file that is.
pub fn from_text(text: &str) -> Result<Blob, BackupFailure> {
    let mut letters: Vec<_> = text.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
    letters.truncate(letters.len() / 4 * 4);
    let bytes = BASE64.decode(letters).map_err(|_| BackupFailure::Flawed(Flaw::NotABackup))?;
    files::blob(&Uint8Array::from(&bytes[..]), "").map_err(|_| BackupFailure::File)
}

/// A restore that fails half way has taken nothing away, and can be made again.
pub async fn restore(shell: Shell, backup: &Backup, take_forge: bool) -> Result<(), BackupFailure> {
    let in_database = backup.restore_database(take_forge).await;
    let is_stored = shell.saves().restore(&backup.contents);
    storage::ask_to_persist();
    shell.apply_settings();
    shell.note_player();
    shell.announce(Event::Restored);
    if is_stored && in_database.is_ok() { Ok(()) } else { Err(BackupFailure::NotStored) }
}

/// Every value as a blob. One at a time, since a browser can move a blob out of memory.
async fn read_database() -> Result<Vec<(Part, Blob)>, JsValue> {
    let mut values = Vec::new();
    for key in database::keys().await? {
        let value = database::get(&key).await?;
        if !value.is_undefined() {
            let blob = files::blob(&value, "")?;
            values.push((Part { key, bytes: blob.size() as u64, text: value.is_string() }, blob));
        }
    }
    Ok(values)
}
