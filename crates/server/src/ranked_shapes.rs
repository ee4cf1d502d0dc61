//! Which sets of collision shapes have leaderboards.

use melonforge_api::{BUILT_IN_SHAPES, RankedSkin, Skins, shapes_id};
use melonforge_game::{Mode, Replay};

use crate::config::Skin;

pub(crate) struct RankedShapes {
    skins: Vec<Skin>,
    pub described: Skins,
}

impl RankedShapes {
    pub fn of(skins: Vec<Skin>) -> Self {
        let describe = |skin: &Skin| {
            let ids =
                skin.shapes.iter().map(|(mode, s)| (mode.to_string(), shapes_id(*mode, Some(s))));
            RankedSkin { name: skin.name.clone(), shapes: ids.collect() }
        };
        Self { described: Skins { skins: skins.iter().map(describe).collect() }, skins }
    }

    pub fn has(&self, mode: Mode, shapes: &str) -> bool {
        let mut ids = self.described.skins.iter().filter_map(|skin| skin.shapes.get(mode.name()));
        shapes == BUILT_IN_SHAPES || ids.any(|id| id == shapes)
    }

    /// Whether a replay's shapes have a leaderboard. It compares the outlines themselves, so that
    /// nothing rests on their short digest.
    pub fn ranks(&self, replay: &Replay) -> bool {
        let mut known = self.skins.iter().flat_map(|skin| &skin.shapes);
        replay.shapes.as_ref().is_none_or(|played| {
            known.any(|(mode, shapes)| *mode == replay.mode && shapes == played)
        })
    }
}
