//! A game in a few figures, for comparing two runs of it.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Game, StoneCount};
use crate::format::Format;
use crate::rules::Mode;
use crate::tier::Tier;

/// What verifying a replay reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The mode played.
    pub mode: Mode,
    /// The format played.
    pub format: Format,
    /// The points scored.
    pub score: u32,
    /// The ticks run.
    pub ticks: u32,
    /// The fruit dropped.
    pub drops: u32,
    /// [`Game::hash`].
    pub hash: String,
    /// Whether the game has ended.
    pub over: bool,
    /// [`Origin::kind`](crate::Origin::kind).
    pub origin: &'static str,
    /// [`Game::merged`].
    #[serde(skip)]
    pub merged: [u32; Tier::COUNT],
}

impl Game {
    /// The game's figures as it stands.
    pub fn summary(&self) -> Summary {
        Summary {
            mode: self.rules.mode,
            format: self.rules.format,
            score: self.score,
            ticks: self.tick,
            drops: self.drops,
            hash: self.hash(),
            over: self.ending.is_some(),
            origin: self.origin.kind(),
            merged: self.merged,
        }
    }

    /// Sixteen hex digits that change with any bit of the counters, the queue or any fruit's motion.
    pub fn hash(&self) -> String {
        let mut hasher = Sha256::new_with_prefix(self.rules.mode.name());
        let mut add =
            |words: &[u32]| words.iter().for_each(|word| hasher.update(word.to_le_bytes()));
        add(&[self.tick, self.score, self.coins, self.drops, self.ending.is_some().into()]);
        add(&[self.held().number().into(), self.next().number().into(), self.cooldown()]);
        if self.rules.format != Format::Endless {
            let StoneCount { sent, cancelled, waiting, fallen } = self.stones();
            add(&[self.rules.format as u32, sent, cancelled, waiting, fallen]);
        }
        for (fruit, body) in self.fruits() {
            add(&[
                fruit.kind().map_or(u32::MAX, |tier| tier.number().into()),
                fruit.landed.into(),
                fruit.danger,
            ]);
            for pair in [body.position(), body.rotation().axis(), body.velocity()] {
                add(&[bits(pair.x), bits(pair.y)]);
            }
            add(&[bits(body.spin()), bits(body.scale())]);
        }
        let hash = hasher.finalize();
        format!("{:016x}", u64::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

/// Adding zero turns -0 into 0, which is equal to it and must hash alike.
fn bits(value: f32) -> u32 {
    (value + 0.0).to_bits()
}
