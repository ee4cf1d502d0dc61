//! Playing a match from what its players have sent.

use melonforge_game::{Input, Match};

use super::{Drop, Play};

/// All that is known of both games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plays {
    /// Each side's drops, in order.
    pub drops: [Vec<Input>; 2],
    /// The tick up to which each side can be played. One that is done can be played for ever.
    pub known_to: [u32; 2],
}

impl Plays {
    /// Takes the next stretch of one side's game.
    pub fn add(&mut self, side: usize, play: &Play) {
        self.drops[side].extend(play.drops.iter().copied().map(Drop::input));
        self.known_to[side] = if play.done { u32::MAX } else { play.tick };
    }
}

/// Plays `played` on until it is decided or `plays` run out. False if that would take either board
/// more than `most_work`.
pub fn play_on(played: &mut Match, plays: &Plays, most_work: u64) -> bool {
    while (0..2).all(|side| played.game(side).work() <= most_work) {
        let has_run = [0, 1].map(|side| {
            played.game(side).tick() < plays.known_to[side]
                && played.step_side_with(side, &plays.drops[side], &mut |_| {})
        });
        if has_run == [false; 2] {
            return true;
        }
    }
    false
}
