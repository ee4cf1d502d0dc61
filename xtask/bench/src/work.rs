//! What games cost in the units that a server's work limit counts.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Autoplayer, Game, Mode, Origin, Policy};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// The work of a game that kept up the heaviest minute of `games` others until its time ran out.
/// No real game does: a box that full is soon lost.
pub fn of_endless_game(mode: Mode, games: u64) -> u64 {
    let heaviest = (0..games).map(|seed| heaviest_minute(mode, seed)).max().unwrap_or(0);
    heaviest * u64::from(mode.rules().max_ticks / MINUTE)
}

fn heaviest_minute(mode: Mode, seed: u64) -> u64 {
    let policy = if seed % 2 == 1 { Policy::Random } else { Policy::Greedy };
    let (mut game, mut player) =
        (Game::new(mode.rules(), Origin::Free { seed }), Autoplayer::new(policy, seed));
    let mut totals = vec![0];
    while player.advance(&mut game, |_| {}) {
        totals.push(game.work());
    }
    let minutes = totals.windows(MINUTE as usize + 1).map(|span| span[span.len() - 1] - span[0]);
    minutes.max().unwrap_or(game.work())
}
