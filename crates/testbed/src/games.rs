//! Players, and games that they have really played.

use melonforge_game::{Autoplayer, Game, Mode, Origin, PlayerId, Policy, Replay};

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub secret: String,
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Run {
    pub player: Player,
    pub replay: Replay,
    pub score: u32,
}

impl Player {
    /// The same name is the same player.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), secret: format!("{:~<32}", name.replace(' ', "_")) }
    }

    pub fn id(&self) -> PlayerId {
        PlayerId::from_secret(&self.secret)
    }

    pub fn origin(&self, nonce: u64) -> Origin {
        Origin::Owned { player: self.id(), nonce }
    }

    /// A game of `classic`.
    pub fn play(&self, nonce: u64) -> Run {
        finish(self, Game::new(Mode::Classic.rules(), self.origin(nonce)))
    }

    pub fn play_daily(&self, day: u32, nonce: u64) -> Run {
        let origin = Origin::Daily { day, player: self.id(), nonce };
        finish(self, Game::new(Mode::Classic.rules(), origin))
    }
}

/// Plays to the end at random, and differently for each player and nonce.
pub fn finish(player: &Player, mut game: Game) -> Run {
    let nonce = game.origin().run().map_or(0, |(_, nonce)| nonce);
    Autoplayer::new(Policy::Random, player.origin(nonce).seed()).finish(&mut game);
    Run { player: player.clone(), replay: game.replay().unwrap(), score: game.score() }
}
