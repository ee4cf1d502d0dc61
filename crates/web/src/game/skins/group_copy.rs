//! The browser's copy of each group that has been visited: a record of the server's JSON, a zero byte,
//! and the compact skin. It is one value, so that a group is never shown with another round's pictures.

use js_sys::Uint8Array;
use melonforge_game::Game;
use melonforge_play::saves::database_keys::GROUPS;
use melonforge_play::saves::record;
use melonforge_skin::Pack;

use crate::browser::database;

/// After a group's code, it names a skin that the group has replaced.
const EARLIER: &str = "/earlier";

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

/// Keeps a skin that the group has replaced, for a game that was begun with it.
pub async fn write_earlier(code: &str, pack: &Pack) {
    if let Some(skin) = pack.to_compact() {
        write(&[code, EARLIER].concat(), "{}", &skin).await;
    }
}

pub async fn remove(code: &str) {
    _ = database::write(&["", EARLIER].map(|end| ([GROUPS, code, end].concat(), None))).await;
}

/// A group's code and its skin, if that has the shapes of `game`.
pub(super) async fn skin_for(game: &Game) -> Option<(String, Pack)> {
    let keys = database::keys().await.ok()?;
    for name in keys.iter().filter_map(|key| key.strip_prefix(GROUPS)) {
        let pack = read(name).await.and_then(|(_, skin)| Pack::from_compact(&skin));
        let fits = |pack: &Pack| pack.has_shapes(game.rules().mode, game.shapes());
        if let Some(pack) = pack.filter(fits) {
            return Some((name.strip_suffix(EARLIER).unwrap_or(name).into(), pack));
        }
    }
    None
}
