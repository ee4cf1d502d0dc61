//! The skins that the server was started with, each of which has leaderboards of its own.

use melonforge_api::{BUILT_IN_SHAPES, RankedSkin, Scope, Skins, shapes_id};
use melonforge_game::{Mode, Replay, Shapes};
use sha2::{Digest, Sha256};

use crate::config::Skin;
use crate::store::{Store, StoreError};

pub(crate) struct HostedSkins {
    leaderboards: Vec<SkinLeaderboard>,
    pub described: Skins,
}

/// One skin in one mode.
struct SkinLeaderboard {
    name: String,
    mode: Mode,
    shapes: Shapes,
    shapes_id: String,
    /// Its value for `?shapes=`, and so its place in the database.
    id: String,
}

impl HostedSkins {
    pub async fn open(store: &Store, skins: &[Skin]) -> Result<Self, StoreError> {
        let (mut leaderboards, mut described) = (Vec::new(), Vec::new());
        for Skin { name, shapes } in skins {
            let mut skin = RankedSkin { name: name.clone(), shapes: Default::default() };
            for (mode, shapes) in shapes.iter().cloned() {
                let shapes_id = shapes_id(mode, Some(&shapes));
                let id = leaderboard_id(store, name, &shapes_id).await?;
                skin.shapes.insert(mode.to_string(), id.clone());
                leaderboards.push(SkinLeaderboard {
                    name: name.clone(),
                    mode,
                    shapes,
                    shapes_id,
                    id,
                });
            }
            described.push(skin);
        }
        Ok(Self { leaderboards, described: Skins { skins: described } })
    }

    /// The scope that `?skin=` and `?shapes=` select. With both, the shapes tell namesakes apart.
    pub fn selected(&self, mode: Mode, name: Option<&str>, shapes: Option<&str>) -> Option<Scope> {
        let mut leaderboards = self.leaderboards.iter().filter(|it| it.mode == mode);
        let found = match (name, shapes) {
            (None, None | Some(BUILT_IN_SHAPES)) => return Some(Scope::Public),
            (None, Some(shapes)) => leaderboards.find(|it| it.id == shapes),
            (Some(name), _) => leaderboards.find(|it| {
                it.name == name && shapes.is_none_or(|id| id == it.id || id == it.shapes_id)
            }),
        };
        found.map(SkinLeaderboard::scope)
    }

    /// Where a game outside any group ranks, given the skin that it names. It compares the outlines
    /// themselves, so that nothing rests on their short digest.
    pub fn scope_of(&self, replay: &Replay, name: Option<&str>) -> Option<Scope> {
        let mut fitting = self.leaderboards.iter().filter(|it| {
            let is_built_in = || it.shapes.is_built_in(it.mode);
            it.mode == replay.ruleset.mode
                && replay.shapes.as_ref().map_or_else(is_built_in, |played| *played == it.shapes)
        });
        let found = match name {
            Some(name) => fitting.find(|it| it.name == name),
            None if replay.shapes.is_none() => return Some(Scope::Public),
            None => fitting.min_by_key(|it| it.id != it.shapes_id),
        };
        found.map(SkinLeaderboard::scope)
    }
}

impl SkinLeaderboard {
    fn scope(&self) -> Scope {
        Scope::Skin(self.id.clone())
    }
}

/// The first skin with some shapes goes by them alone, and so has the runs that 1.0.0 stored under them.
/// The database remembers which that is, so the order of the skins changes nothing.
async fn leaderboard_id(store: &Store, name: &str, shapes: &str) -> Result<String, StoreError> {
    if shapes != BUILT_IN_SHAPES && store.first_skin_with(shapes, name).await? == name {
        return Ok(shapes.into());
    }
    let hash = Sha256::digest([shapes, " ", name].concat());
    Ok(melonforge_api::hex(&hash[..8]))
}
