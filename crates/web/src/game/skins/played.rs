//! The pictures that each finished game and each kept match was played with. A replay holds only circles, and the
//! player may since have edited the skin, so each version that was played is kept apart from it.
//!
//! A game's name here is its replay, or the id of a kept match, whose replay is still growing.

use std::pin::Pin;
use std::rc::Rc;

use melonforge_game::Replay;
use melonforge_play::saves::database_keys::{PLAYED_GAMES, PLAYED_PACKS};
use melonforge_play::saves::record;
use melonforge_skin::Pack;
use sha2::{Digest, Sha256};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{Skin, read_pack};
use crate::browser::database::{self, Change};
use crate::game::{BoardView, CurrentGame};

impl CurrentGame {
    /// Keeps the skin of the game on `board`, unless it came with the page, or that game has one kept.
    pub fn keep_played_skin(self, name: String, board: BoardView) {
        if let Some(skin) = board.appearance.read_untracked().skin() {
            spawn_local(async move {
                if let Ok(keeping) = keep_for_game(self, skin, name).await {
                    keeping.await;
                }
            });
        }
    }

    /// Keeps `pack` for each earlier game that has no pictures kept, and that `is_of_it`.
    pub async fn keep_skin_for(self, id: &str, pack: &Pack, is_of_it: impl Fn(&Replay) -> bool) {
        let mut replays = self.shell.saves().replays();
        replays.retain(|text| text.parse().is_ok_and(|it| fits(pack, &it) && is_of_it(&it)));
        _ = keep(id, pack, &replays).await;
    }

    /// The skin that a game was played with, if this browser has kept it.
    pub(super) async fn kept_skin(self, name: &str) -> Option<Rc<Skin>> {
        let key = pack_key_at(&game_key(name)).await.ok()??;
        let pack = read_pack(database::get(&key).await.ok()?.as_string()?).await.ok()??;
        // Its own id, so that a challenge that is played with it is kept, and deleted, with the rest.
        let id = key.strip_prefix(PLAYED_PACKS)?.rsplit_once('/')?.0.into();
        Some(self.load_skin(id, pack))
    }

    /// Removes every version of a skin that has been deleted.
    pub async fn forget_played_skin(self, id: &str) -> Result<(), JsValue> {
        let prefix = [PLAYED_PACKS, id, "/"].concat();
        remove_games(|_, pack_key| pack_key.starts_with(&prefix)).await
    }
}

#[wasm_split(skins, fallible)]
fn keep_for_game(
    game: CurrentGame,
    skin: Rc<Skin>,
    name: String,
) -> Result<Pin<Box<dyn Future<Output = ()>>>, SplitLoaderError> {
    Ok(Box::pin(async move {
        if game.offered_skins.iter().all(|offered| offered.id != skin.id) {
            _ = keep(&skin.id, &skin.pack, std::slice::from_ref(&name)).await;
            let (replays, matches) = {
                let mut saves = game.shell.saves();
                (saves.replays(), saves.all_match_ids())
            };
            let names = replays.into_iter().chain(matches).chain([name]);
            let wanted: Vec<_> = names.map(|name| game_key(&name)).collect();
            _ = remove_games(|key, _| !wanted.contains(key)).await;
        }
    }))
}

fn fits(pack: &Pack, replay: &Replay) -> bool {
    pack.shapes(replay.ruleset.mode).is_ok_and(|shapes| match &replay.shapes {
        Some(played) => *played == shapes,
        None => shapes.is_built_in(replay.ruleset.mode),
    })
}

async fn keep(id: &str, pack: &Pack, names: &[String]) -> Result<(), JsValue> {
    let (text, present) = (pack.to_string(), database::keys().await?);
    let pack_key = [PLAYED_PACKS, id, "/", &digest(&text)].concat();
    let games = names.iter().map(|name| game_key(name)).filter(|key| !present.contains(key));
    let mut changes: Vec<Change> =
        games.map(|key| (key, Some(record::text(&pack_key).into()))).collect();
    if !changes.is_empty() {
        changes.push((pack_key, Some(text.into())));
    }
    database::write(&changes).await
}

/// Given a game's key and its pack's, `is_unwanted` picks the games. A pack goes with its last game.
async fn remove_games(is_unwanted: impl Fn(&String, &str) -> bool) -> Result<(), JsValue> {
    let (keys, mut removed, mut in_use) = (database::keys().await?, Vec::new(), Vec::new());
    for key in keys.iter().filter(|key| key.starts_with(PLAYED_GAMES)) {
        match pack_key_at(key).await? {
            Some(pack_key) if is_unwanted(key, &pack_key) => {
                removed.extend([key.clone(), pack_key])
            }
            pack_key => in_use.extend(pack_key),
        }
    }
    removed.retain(|key| !in_use.contains(key));
    database::write(&removed.into_iter().map(|key| (key, None)).collect::<Vec<_>>()).await
}

async fn pack_key_at(game_key: &str) -> Result<Option<String>, JsValue> {
    Ok(database::get(game_key).await?.as_string().and_then(|text| record::parse(&text).ok()))
}

fn game_key(name: &str) -> String {
    [PLAYED_GAMES, &digest(name)].concat()
}

fn digest(text: &str) -> String {
    melonforge_api::hex(&Sha256::digest(text)[..12])
}
