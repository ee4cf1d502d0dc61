//! What a player can see of a game, and a copy of that to try drops on.

use melonforge_physics::Body;

use crate::fruit::Fruit;
use crate::game::{Game, Landing};
use crate::rules::Rules;
use crate::tier::Tier;

/// A pile has all but settled once nothing in it is faster than this many px/s.
const SETTLED_SPEED: f32 = 5.0;
/// How many ticks a pile is given for that.
const LONGEST_SETTLING: u32 = 300;

/// The board, the held fruit and the next one. Nothing here leads to the seed or to later fruit:
///
/// ```compile_fail
/// fn peek(view: melonforge_game::View) -> melonforge_game::Game {
///     view.game.clone()
/// }
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    /// How many of the fruit to come are known: 2 in a real game, and fewer as a trial uses them up.
    known: u8,
}

/// A copy of a board on which the two known fruit can be dropped. No stone falls in it.
#[derive(Clone)]
pub struct Trial {
    game: Game,
    known: u8,
}

impl Game {
    /// What its player can see.
    pub fn view(&self) -> View<'_> {
        View { game: self, known: 2 }
    }
}

impl<'a> View<'a> {
    /// The fruit and stones on the board with their bodies, oldest first.
    pub fn fruits(self) -> impl ExactSizeIterator<Item = (&'a Fruit, &'a Body)> {
        self.game.fruits()
    }

    /// The fruit that the next drop releases. `None` in a trial that has dropped both.
    pub fn held(self) -> Option<Tier> {
        (self.known >= 1).then(|| self.game.held())
    }

    /// The fruit after that. `None` in a trial that has dropped one.
    pub fn next(self) -> Option<Tier> {
        (self.known >= 2).then(|| self.game.next())
    }

    /// What the held fruit would hit if it were dropped at `x`.
    pub fn landing(self, x: f32) -> Option<Landing> {
        self.held().map(|_| self.game.landing(x))
    }

    /// The points so far.
    pub fn score(self) -> u32 {
        self.game.score()
    }

    /// How near the game is to being lost, from 0 to 1.
    pub fn danger(self) -> f32 {
        self.game.danger()
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self.game.ending().is_some()
    }

    /// How many stones wait above the box.
    pub fn waiting_stones(self) -> u32 {
        self.game.stones().waiting
    }

    /// The rules being played by.
    pub fn rules(self) -> &'a Rules {
        self.game.rules()
    }

    /// A copy to experiment on.
    pub fn trial(self) -> Trial {
        Trial { game: self.game.without_its_future(), known: self.known }
    }
}

impl Trial {
    /// What can be seen of it.
    pub fn view(&self) -> View<'_> {
        View { game: &self.game, known: self.known }
    }

    /// Releases the held fruit. False if that is not known, or the rules do not allow a drop yet.
    pub fn drop_at(&mut self, x: f32) -> bool {
        let dropped = self.known > 0 && self.game.drop_at(x).is_ok();
        self.known -= u8::from(dropped);
        dropped
    }

    /// Runs that many ticks, or until the game ends.
    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.game.step());
    }

    /// The x at which a drop at `x` is made.
    pub(super) fn aim(&self, x: f32) -> f32 {
        self.game.aim(x)
    }

    /// The board once a drop is allowed and the pile has all but settled. If waiting for the pile
    /// would lose the game, it is the board as soon as a drop is allowed.
    pub(super) fn settled(mut self) -> Self {
        self.run(self.game.cooldown());
        let mut later = self.clone();
        for _ in 0..LONGEST_SETTLING {
            if later.is_at_rest() {
                break;
            }
            later.run(1);
        }
        if later.view().is_over() { self } else { later }
    }

    fn is_at_rest(&self) -> bool {
        self.game.fruits().all(|(it, body)| it.landed && body.velocity().length() < SETTLED_SPEED)
    }

    /// The effort that the game and this trial have taken, as [`Game::work`] counts it.
    pub fn work(&self) -> u64 {
        self.game.work()
    }
}
