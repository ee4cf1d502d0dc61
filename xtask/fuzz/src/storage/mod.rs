//! What a browser keeps: its records, and the backup file that holds them all.

pub mod backup;
pub mod records;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use melonforge_api::groups::JoinedGroup;
use melonforge_api::{Backend, PerMode};
use melonforge_game::{Format, Game, Mode, Origin, Recording};
use melonforge_play::keys::Key;
use melonforge_play::saves::{
    Browser, KeptGame, KeptMatch, RankedGame, Saves, Site, Unavailable, Unsent,
};
use melonforge_play::{FinishedGame, PlayedFor};

use crate::career::played;
use crate::online::CODE;

/// Each key with its text.
type Records = BTreeMap<String, String>;

const ROOT: &str = "http://localhost/";

#[derive(Default)]
struct Storage {
    records: Mutex<Records>,
    secrets_made: AtomicU32,
}

impl Storage {
    fn holding(records: Records) -> Arc<Self> {
        Arc::new(Self { records: records.into(), ..Self::default() })
    }

    fn records(&self) -> MutexGuard<'_, Records> {
        self.records.lock().expect("a panic ends the run")
    }
}

impl Browser for Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.records().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.records().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.records().remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.records().keys().cloned().collect()
    }

    fn new_secret(&self) -> String {
        format!("{:032}", self.secrets_made.fetch_add(1, Ordering::Relaxed))
    }
}

/// A server's page, a group's link on it, and a page with no server.
fn sites() -> [Site; 3] {
    let backend = Backend::Server(ROOT.into());
    let served = Site { page: ROOT.into(), root: ROOT.into(), backend, group: None };
    let in_group = Site { group: Some(CODE.into()), ..served.clone() };
    let exported = Site { page: format!("{ROOT}a/"), backend: Backend::Device, ..served.clone() };
    [served, in_group, exported]
}

/// The storage of someone who has used every feature of `site` once.
fn used(site: &Site, name: &str, nonce: u64) -> Arc<Storage> {
    let storage =
        Arc::new(Storage { secrets_made: (100 * nonce as u32).into(), ..Default::default() });
    use_everything(&mut Saves::open(storage.clone(), site), name, nonce);
    storage
}

fn use_everything(saves: &mut Saves, name: &str, nonce: u64) {
    saves.identity.rename(name);
    saves.identity.keep_as_former(&format!("{nonce:f>32}"), name);
    saves.settings.change(&mut |it| _ = it.keys.choose(2, Key { key: "x", code: "KeyX" }));
    saves.choose_skin(name, "");
    saves.groups.visit(&JoinedGroup { code: CODE.into(), title: name.into(), ends_at: 1 }, true);
    let player = saves.identity.get().clone();
    saves.join_career(&player, played(name, 1));
    let mut game = Game::new(Mode::Classic.rules(), Origin::Owned { player: player.id(), nonce });
    finish(saves, &game, player.secret);
    _ = game.drop_at(100.0);
    let replay = game.replay().expect("it was only played");
    saves.game.keep(&replay, 0);
    saves.matches.keep(&KeptMatch::new(name.into(), &Recording::Game(replay.into())));
}

fn finish(saves: &mut Saves, game: &Game, secret: String) {
    let (finished, score, at) = (FinishedGame::of(game, PlayedFor::Shapes), 500, 60_000);
    let kept = KeptGame::of(&finished, at).expect("it was only played");
    saves.count_later(&kept);
    saves.history.add(&finished, at);
    Format::ALL
        .into_iter()
        .for_each(|it| saves.record_scores(it, PerMode::only(Mode::Classic, score)));
    let (replay, board) = (kept.replay, "classic/1/built-in".into());
    let ranked = RankedGame { board, day: None, replay: replay.clone(), score, at };
    saves.device_games.change(&mut |games| games.push(ranked.clone()));
    saves.owed.change(&mut |owed| owed.push((secret.clone(), "{}".into())));
    let played_for = PlayedFor::Group(CODE.into(), Some(1));
    let unsent = Unsent { replay, score, secret, refusal: None, played_for };
    saves.outbox.change(&mut |outbox| outbox.add(&unsent));
}
