//! Plays a game with no one at the controls.

use crate::board::{HEIGHT, TICKS_PER_SECOND, WIDTH};
use crate::dice::Dice;
use crate::event::Event;
use crate::game::Game;

/// How many places the greedy policy looks at.
const PLACES_TRIED: u32 = 40;

/// How to choose where to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Anywhere.
    Random,
    /// On a like fruit if one can be hit, else low down and not on anything smaller.
    Greedy,
}

/// A player who drops once a second and spends every coin.
#[derive(Clone, Debug)]
pub struct Autoplayer {
    policy: Policy,
    dice: Dice,
}

impl Autoplayer {
    /// A player whose choices `seed` fixes.
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self { policy, dice: Dice::new(seed, 1) }
    }

    /// Plays until the game is over for good.
    pub fn finish(&mut self, game: &mut Game) {
        while self.advance(game, |_| {}) {}
    }

    /// Makes any input that is due and runs one tick, passing each event to `observe`. False once
    /// the game is over for good.
    pub fn advance(&mut self, game: &mut Game, mut observe: impl FnMut(&Event)) -> bool {
        game.revive().into_iter().flatten().for_each(&mut observe);
        if game.tick().is_multiple_of(TICKS_PER_SECOND) || game.is_waiting() {
            let x = self.choose(game);
            game.drop_at(x).into_iter().flatten().for_each(&mut observe);
        }
        game.step().iter().for_each(observe);
        game.ending().is_none() || game.can_revive()
    }

    fn choose(&mut self, game: &Game) -> f32 {
        let share = self.dice.roll(1 << 16) as f32 / (1 << 16) as f32;
        match self.policy {
            Policy::Random => share * WIDTH,
            Policy::Greedy => (0..PLACES_TRIED)
                .map(|place| (place as f32 + share) * WIDTH / PLACES_TRIED as f32)
                .map(|x| (worth(game, x), x))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(WIDTH / 2.0, |(_, x)| x),
        }
    }
}

/// How good a drop at `x` looks, in px of depth.
fn worth(game: &Game, x: f32) -> f32 {
    let (landing, held) = (game.landing(x), game.held());
    let bonus = match landing.on {
        Some(tier) if tier == held => HEIGHT,
        // Once this fruit merges, it will be beside its like.
        Some(tier) if Some(tier) == held.next() => HEIGHT / 4.0,
        Some(tier) if tier < held => -HEIGHT / 4.0,
        _ => 0.0,
    };
    landing.y + bonus
}
