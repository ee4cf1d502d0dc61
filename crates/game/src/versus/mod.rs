//! A match: two games with the same fruit, and what passes between them.
//!
//! A stone takes [`DELAY`] ticks to cross, so a side may run that far ahead of the other with all
//! that it needs already known. No input is ever rolled back, and it makes no difference to the
//! result in which order the two sides are moved.

mod outcome;
mod side;

use crate::board::TICKS_PER_SECOND;
use crate::event::Event;
use crate::game::{Game, Refusal};
use crate::input::Input;
use crate::origin::Origin;
use crate::rules::Rules;
use crate::shapes::Shapes;
pub use outcome::{MatchSummary, Outcome};
pub use side::Volley;
use side::{Side, Standing};

/// The ticks that a stone takes to reach the other board, and so the most that one side may be ahead.
pub const DELAY: u32 = 2 * TICKS_PER_SECOND;

/// Two players' games, as sides 0 and 1. Methods panic if they are given another side.
#[derive(Clone, Debug)]
pub struct Match {
    sides: [Side; 2],
    /// The latest tick that both sides have reached.
    tick: u32,
    outcome: Option<Outcome>,
    forfeited: [bool; 2],
}

impl Match {
    /// Two empty boards. `rules` are a mode's, [in](Rules::in_format) one of [`Format::VERSUS`](crate::Format::VERSUS).
    pub fn new(rules: Rules, seed: u64, shapes: Shapes) -> Self {
        let side = Side::new(Game::with_shapes(rules, Origin::Free { seed }, shapes));
        Self { sides: [side.clone(), side], tick: 0, outcome: None, forfeited: [false; 2] }
    }

    /// One side's board.
    pub fn game(&self, side: usize) -> &Game {
        &self.sides[side].game
    }

    /// The match's own clock: the latest tick that both sides have reached.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// `None` until it is decided. From then on both boards are as they were at the deciding tick.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stones that have left the other board and have not reached `side`'s, oldest first.
    pub fn on_their_way_to(&self, side: usize) -> &[Volley] {
        self.sides[1 - side].sent_arriving_after(self.game(side).tick())
    }

    /// Releases the fruit that `side` holds.
    pub fn drop_at(&mut self, side: usize, x: f32) -> Result<&[Event], Refusal> {
        match self.outcome {
            Some(_) => Err(Refusal::Over),
            None => self.sides[side].game.drop_at(x),
        }
    }

    /// Whether `side` is still playing, and is less than [`DELAY`] ticks ahead.
    pub fn can_step(&self, side: usize) -> bool {
        let game = self.game(side);
        self.outcome.is_none() && game.ending().is_none() && game.tick() < self.tick + DELAY
    }

    /// Runs one tick of one side if it [can](Self::can_step), passing each event to `observe`.
    pub fn step_side(&mut self, side: usize, observe: &mut dyn FnMut(Event)) -> bool {
        let can_step = self.can_step(side);
        if can_step {
            let (own, other) = self.split(side);
            own.step(other).iter().for_each(|&event| observe(event));
            self.judge();
        }
        can_step
    }

    /// Runs one tick of both sides, passing each event to `observe` with its side.
    pub fn step(&mut self, observe: &mut dyn FnMut(usize, Event)) {
        for side in 0..2 {
            self.step_side(side, &mut |event| observe(side, event));
        }
    }

    /// [`step_side`](Self::step_side) for a side that is played elsewhere. Its `drops`, in order, must
    /// be known up to and with this tick. One that the rules refuse is not made.
    pub fn step_side_with(
        &mut self,
        side: usize,
        drops: &[Input],
        observe: &mut dyn FnMut(Event),
    ) -> bool {
        let due = drops.binary_search_by_key(&self.game(side).tick(), |drop| drop.tick);
        if let Some(x) = due.ok().and_then(|place| drops[place].action.x()) {
            self.drop_at(side, x).into_iter().flatten().for_each(|&event| observe(event));
        }
        self.step_side(side, observe)
    }

    /// Ends it at the match's own tick, unless it is decided, with a loss for those `sides` that
    /// are true. If both are, it is a draw.
    pub fn forfeit(&mut self, sides: [bool; 2]) {
        if self.outcome.is_none() && sides.contains(&true) {
            self.outcome = Some(Outcome::by_scores(sides.map(|has_left| u32::from(!has_left))));
            self.forfeited = sides;
            self.judge();
        }
    }

    /// The sides by whose forfeit it has ended.
    pub fn forfeited(&self) -> [bool; 2] {
        self.forfeited
    }

    /// Moves the match's clock over the ticks that both sides have played, until one decides it.
    fn judge(&mut self) {
        while self.outcome.is_none() && self.sides.iter().all(|side| side.is_past(self.tick)) {
            self.tick += 1;
            let standings = self.sides.each_ref().map(|side| side.standing_at(self.tick));
            self.outcome = Outcome::of(self.game(0).rules().format, standings);
        }
        for side in 0..2 {
            let (tick, is_decided) = (self.tick, self.outcome.is_some());
            let (own, other) = self.split(side);
            if is_decided { own.discard_play_after(tick, other) } else { own.forget_before(tick) }
        }
    }

    fn split(&mut self, side: usize) -> (&mut Side, &Side) {
        let [first, second] = &mut self.sides;
        if side == 0 { (first, second) } else { (second, first) }
    }
}
