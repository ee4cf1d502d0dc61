//! Writing the file, and taking one in. The format, and how `localStorage` is joined, are in
//! `melonforge_play::saves::backup`.

use js_sys::Array;
use melonforge_play::saves::backup::Part;
use wasm_bindgen::JsValue;

use super::failure::BackupFailure;
use super::file::Backup;
use crate::browser::{database, files, storage, time};
use crate::shell::{Event, Shell};

pub async fn save(shell: Shell) -> Result<(), BackupFailure> {
    shell.saves().settings.change(&mut |settings| settings.backup_offered = true);
    let values = read_database().await;
    let has_database = values.is_ok();
    let (parts, blobs) = values.unwrap_or_default();
    let now = time::now();
    blobs.unshift(&shell.saves().backup(now as i64, parts).into());
    let name = format!("melonforge-{}.backup", time::local_date(now));
    let file = files::joined(&blobs, "application/octet-stream");
    file.and_then(|file| files::download_blob(&name, &file)).map_err(|_| BackupFailure::File)?;
    if has_database { Ok(()) } else { Err(BackupFailure::NoDatabase) }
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
async fn read_database() -> Result<(Vec<Part>, Array), JsValue> {
    let (mut parts, blobs) = (Vec::new(), Array::new());
    for key in database::keys().await? {
        let value = database::get(&key).await?;
        if !value.is_undefined() {
            let blob = files::blob(&value, "")?;
            parts.push(Part { key, bytes: blob.size() as u64, text: value.is_string() });
            blobs.push(&blob);
        }
    }
    Ok((parts, blobs))
}
