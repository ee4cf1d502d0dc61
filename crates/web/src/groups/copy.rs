//! The browser's copy of each group that has been visited: a record of the server's JSON, a zero byte,
//! and the compact skin. It is one value, so that a group is never shown with another round's pictures.

use js_sys::Uint8Array;
use melonforge_play::saves::database_keys::GROUPS;
use melonforge_play::saves::record;

use crate::browser::database;

pub async fn read(code: &str) -> Option<(String, Vec<u8>)> {
    let bytes = Uint8Array::new(&database::get(&[GROUPS, code].concat()).await.ok()?).to_vec();
    let (group, skin) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
    Some((record::data_of(str::from_utf8(group).ok()?).ok()?.into(), skin[1..].into()))
}

/// A browser that cannot keep it only cannot play the group offline.
pub async fn write(code: &str, group: &str, skin: &[u8]) {
    let bytes = Uint8Array::from(&[record::wrap(group).as_bytes(), &[0], skin].concat()[..]);
    _ = database::write(&[([GROUPS, code].concat(), Some(bytes.into()))]).await;
}

pub async fn remove(code: &str) {
    _ = database::write(&[([GROUPS, code].concat(), None)]).await;
}
