//! The players that try nothing out.

use super::{Player, View};
use crate::board::{HEIGHT, WIDTH};
use crate::dice::Dice;

/// How many places the greedy player looks at.
const PLACES_TRIED: u32 = 40;

/// Drops anywhere.
pub(super) struct Random(pub Dice);

/// Drops on a like fruit if one can be hit, else low down and not on anything smaller.
pub(super) struct Greedy(pub Dice);

/// Another player, whose aim is off by up to `error` px.
pub(super) struct Unsteady<P> {
    pub player: P,
    pub error: f32,
    pub dice: Dice,
}

/// A number from 0 up to 1.
pub(super) fn share(dice: &mut Dice) -> f32 {
    dice.roll(1 << 16) as f32 / (1 << 16) as f32
}

impl Player for Random {
    fn choose(&mut self, _: View) -> f32 {
        share(&mut self.0) * WIDTH
    }
}

impl Player for Greedy {
    fn choose(&mut self, view: View) -> f32 {
        let offset = share(&mut self.0);
        (0..PLACES_TRIED)
            .map(|place| (place as f32 + offset) * WIDTH / PLACES_TRIED as f32)
            .filter_map(|x| Some((worth(view, x)?, x)))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(WIDTH / 2.0, |(_, x)| x)
    }
}

impl<P: Player> Player for Unsteady<P> {
    fn choose(&mut self, view: View) -> f32 {
        self.player.choose(view) + (2.0 * share(&mut self.dice) - 1.0) * self.error
    }
}

/// How good a drop at `x` looks, in px of depth.
fn worth(view: View, x: f32) -> Option<f32> {
    let (landing, held) = (view.landing(x)?, view.held()?);
    let bonus = match landing.on {
        Some(tier) if tier == held => HEIGHT,
        // Once this fruit merges, it will be beside its like.
        Some(tier) if Some(tier) == held.next() => HEIGHT / 4.0,
        Some(tier) if tier < held => -HEIGHT / 4.0,
        _ => 0.0,
    };
    Some(landing.y + bonus)
}
