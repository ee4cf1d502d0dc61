//! One drop made in two places, side by side.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Event, Game};

use crate::board::Board;
use crate::controller::Controller;
use crate::session::Session;

/// Both boards stand still for this long, to show where they aim, and then play for this long.
const AIMING_TICKS: u32 = TICKS_PER_SECOND;
const PLAYING_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Comparison {
    /// The score before the drop.
    score: u32,
    session: Session<TwoDrops>,
}

struct TwoDrops {
    games: [Game; 2],
    places: [f32; 2],
    ticks: u32,
}

impl Comparison {
    pub fn new(before: Game, places: [f32; 2]) -> Self {
        let (score, games) = (before.score(), [before.clone(), before]);
        let mut session = Session::new(TwoDrops { games, places, ticks: 0 });
        session.clear_motion();
        Self { score, session }
    }

    pub fn board(&self, side: usize) -> Board<'_> {
        self.session.board(side)
    }

    /// The points that each drop has made so far.
    pub fn gains(&self) -> [u32; 2] {
        [0, 1].map(|side| self.board(side).game.score() - self.score)
    }

    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.session.take_events()
    }

    pub fn is_moving(&self) -> bool {
        self.session.is_moving()
    }

    pub fn run_until(&mut self, frame_ms: f64) {
        self.session.run_until(frame_ms, 1);
    }
}

impl Controller for TwoDrops {
    fn sides(&self) -> usize {
        2
    }

    fn game(&self, side: usize) -> &Game {
        &self.games[side]
    }

    fn tick(&mut self, report: &mut dyn FnMut(usize, Event)) {
        if self.is_idle() {
            return;
        }
        self.ticks += 1;
        for (side, game) in self.games.iter_mut().enumerate() {
            let events = match self.ticks {
                ..AIMING_TICKS => &[],
                AIMING_TICKS => game.drop_at(self.places[side]).unwrap_or_default(),
                _ => game.step(),
            };
            events.iter().for_each(|&event| report(side, event));
        }
    }

    fn is_idle(&self) -> bool {
        self.ticks == AIMING_TICKS + PLAYING_TICKS
    }

    fn aim(&self, side: usize) -> Option<f32> {
        Some(self.places[side])
    }
}
