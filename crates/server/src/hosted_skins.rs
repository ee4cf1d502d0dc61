//! The skins that the server was started with, each of which has leaderboards of its own.

use melonforge_api::{BUILT_IN_SHAPES, RankedSkin, Scope, Skins, shapes_id};
use melonforge_game::{Mode, Replay, Shapes};
use sha2::{Digest, Sha256};

use crate::config::Skin;
use crate::store::{Store, StoreError};

pub(crate) struct HostedSkins {
    boards: Vec<SkinBoard>,
    pub described: Skins,
}

/// One skin in one mode.
struct SkinBoard {
    name: String,
    mode: Mode,
    shapes: Shapes,
    shapes_id: String,
    /// Its value for `?shapes=`, and so its place in the database.
    id: String,
}

impl HostedSkins {
    pub async fn open(store: &Store, skins: &[Skin]) -> Result<Self, StoreError> {
        let (mut boards, mut described) = (Vec::new(), Vec::new());
        for Skin { name, shapes } in skins {
            let mut skin = RankedSkin { name: name.clone(), shapes: Default::default() };
            for (mode, shapes) in shapes.iter().cloned() {
                let shapes_id = shapes_id(mode, Some(&shapes));
                let id = board_id(store, name, &shapes_id).await?;
                skin.shapes.insert(mode.to_string(), id.clone());
                boards.push(SkinBoard { name: name.clone(), mode, shapes, shapes_id, id });
            }
            described.push(skin);
        }
        Ok(Self { boards, described: Skins { skins: described } })
    }

    /// The scope that `?skin=` and `?shapes=` select. With both, the shapes tell namesakes apart.
    pub fn selected(&self, mode: Mode, name: Option<&str>, shapes: Option<&str>) -> Option<Scope> {
        let mut boards = self.boards.iter().filter(|board| board.mode == mode);
        let found = match (name, shapes) {
            (None, None | Some(BUILT_IN_SHAPES)) => return Some(Scope::Public),
            (None, Some(shapes)) => boards.find(|board| board.id == shapes),
            (Some(name), _) => boards.find(|board| {
                board.name == name
                    && shapes.is_none_or(|it| it == board.id || it == board.shapes_id)
            }),
        };
        found.map(SkinBoard::scope)
    }

    /// Where a game outside any group ranks, given the skin that it names. It compares the outlines
    /// themselves, so that nothing rests on their short digest.
    pub fn scope_of(&self, replay: &Replay, name: Option<&str>) -> Option<Scope> {
        let mut fitting = self.boards.iter().filter(|board| {
            let is_built_in = || board.shapes.is_built_in(board.mode);
            board.mode == replay.ruleset.mode
                && replay.shapes.as_ref().map_or_else(is_built_in, |played| *played == board.shapes)
        });
        let found = match name {
            Some(name) => fitting.find(|board| board.name == name),
            None if replay.shapes.is_none() => return Some(Scope::Public),
            None => fitting.min_by_key(|board| board.id != board.shapes_id),
        };
        found.map(SkinBoard::scope)
    }
}

impl SkinBoard {
    fn scope(&self) -> Scope {
        Scope::Skin(self.id.clone())
    }
}

/// The first skin with some shapes goes by them alone, and so has the runs that 1.0.0 stored under them.
/// The database remembers which that is, so the order of the skins changes nothing.
async fn board_id(store: &Store, name: &str, shapes: &str) -> Result<String, StoreError> {
    if shapes != BUILT_IN_SHAPES && store.first_skin_with(shapes, name).await? == name {
        return Ok(shapes.into());
    }
    let hash = Sha256::digest([shapes, " ", name].concat());
    Ok(melonforge_api::hex(&hash[..8]))
}
