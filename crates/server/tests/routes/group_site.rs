//! A server that takes skins. The real codecs are tested with the binary, which has them.

use std::sync::Arc;

use melonforge_game::{Game, Mode, Part, Shapes, Tier};
use melonforge_server::{CleanPack, Config, PackCleaner, PackRefusal};
use melonforge_skin::Pack;
use melonforge_testbed::{Client, Engine, Player, Reply, Run, finish};
use serde_json::{Value, json};

use crate::site::Site;

pub const PREVIEW: &str = "the preview's bytes";

/// Stores a pack as it came.
struct Trusting;

impl PackCleaner for Trusting {
    fn clean(&self, pack: &str, mode: Mode) -> std::io::Result<Result<CleanPack, PackRefusal>> {
        let shapes = pack.parse::<Pack>().unwrap().shapes(mode).unwrap();
        Ok(Ok(CleanPack { pack: pack.into(), preview: PREVIEW.into(), shapes }))
    }
}

/// A skin of [`discs`], each of whose sprites is the bytes `SecretPixels`.
pub fn pack(radius: f32) -> Value {
    let tier =
        json!({ "image": "data:image/webp;base64,U2VjcmV0UGl4ZWxz", "parts": [[0, 0, radius]] });
    json!({ "format": 1, "name": "", "tiers": vec![tier; Tier::COUNT] })
}

pub fn discs(radius: f32) -> Shapes {
    Shapes::new(Tier::ALL.map(|_| vec![Part::rounded([0.0, 0.0, radius])])).unwrap()
}

pub fn play_with(player: &Player, nonce: u64, radius: f32) -> Run {
    finish(player, Game::with_shapes(Mode::Classic.rules(), player.origin(nonce), discs(radius)))
}

pub fn taking_skins(config: &mut Config) {
    config.pack_cleaner = Some(Arc::new(Trusting));
    config.limits.run_interval = 0;
}

pub fn site(engine: Engine) -> Site {
    Site::with(engine, taking_skins)
}

/// A group of Ann's.
pub struct Group {
    pub code: String,
    pub client: Client,
}

impl Group {
    pub fn create(site: &Site, title: &str, pack: Value) -> Self {
        let client = site.client.clone();
        let code = client.as_player(&Player::named("Ann")).create_group(title, &pack).group_code();
        Self { code, client }
    }

    /// `path` comes after the code.
    #[track_caller]
    pub fn send(&self, caller: &str, method: &str, path: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let client = self.client.as_player(&Player::named(caller));
        client.send(method, &format!("/api/groups/{}{path}", self.code), body)
    }

    #[track_caller]
    pub fn seen_by(&self, caller: &str) -> Value {
        self.send(caller, "GET", "", Value::Null).expect(200)
    }

    #[track_caller]
    pub fn names(&self) -> Vec<String> {
        let rows = self.seen_by("Nobody")["rows"].take();
        rows.as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap().into()).collect()
    }

    #[track_caller]
    pub fn submit(&self, run: &Run) -> Reply {
        self.client.submit_with(run, json!({ "group": self.code }))
    }
}
