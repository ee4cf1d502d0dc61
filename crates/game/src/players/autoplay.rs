//! Plays a game or a match with no one at the controls.

use super::{Player, Policy};
use crate::event::Event;
use crate::game::Game;
use crate::versus::Match;

/// A [`Player`] who drops at a steady interval and spends every coin.
pub struct Autoplayer {
    player: Box<dyn Player + Send>,
    drop_interval: u32,
}

impl Autoplayer {
    /// One of the game's own players, whose choices `seed` fixes.
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self { player: policy.player(seed), drop_interval: policy.drop_interval() }
    }

    /// Has `player` drop every `drop_interval` ticks, when the rules allow it.
    pub fn of(player: impl Player + Send + 'static, drop_interval: u32) -> Self {
        Self { player: Box::new(player), drop_interval }
    }

    /// Plays until the game is over for good.
    pub fn finish(&mut self, game: &mut Game) {
        while self.advance(game, |_| {}) {}
    }

    /// Makes any input that is due and runs one tick, passing each event to `observe`. False once
    /// the game is over for good.
    pub fn advance(&mut self, game: &mut Game, mut observe: impl FnMut(&Event)) -> bool {
        game.revive().into_iter().flatten().for_each(&mut observe);
        if let Some(x) = self.due_drop(game) {
            game.drop_at(x).into_iter().flatten().for_each(&mut observe);
        }
        game.step().iter().for_each(observe);
        game.ending().is_none() || game.can_revive()
    }

    /// Where it drops at this tick, if it does.
    pub fn due_drop(&mut self, game: &Game) -> Option<f32> {
        let is_due = game.tick().is_multiple_of(self.drop_interval) || game.is_waiting();
        let is_allowed = game.cooldown() == 0 && game.ending().is_none();
        (is_due && is_allowed).then(|| self.player.choose(game.view()))
    }
}

/// Plays a match until it is decided, with a player for each side.
pub fn play_match(played: &mut Match, players: &mut [Autoplayer; 2]) {
    while played.outcome().is_none() {
        for (side, player) in players.iter_mut().enumerate() {
            _ = player.due_drop(played.game(side)).map(|x| played.drop_at(side, x).is_ok());
        }
        played.step(&mut |_, _| {});
    }
}
