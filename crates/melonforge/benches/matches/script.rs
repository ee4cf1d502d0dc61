//! What each player does, which is fixed beforehand so that it takes no simulating.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use melonforge_api::matches::{Drop, Play};
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Dice, Format, Mode};
use melonforge_testbed::Player;

use crate::crowd;

/// Sprints have a known length, so it is known how many end in each second.
pub const FORMAT: Format = Format::Sprint;
pub const LAST_TICK: u32 = Mode::Classic.rules().in_format(FORMAT).max_ticks;
const REPORT_TICKS: u32 = 12;
const DROP_TICKS: u32 = TICKS_PER_SECOND;

/// One of the crowd, who plays only one match. Their warehouse then shows how often it has paid.
#[derive(Clone, Copy)]
pub struct Script(usize);

impl Script {
    pub fn unused() -> Self {
        static USED: AtomicUsize = AtomicUsize::new(0);
        Self(USED.fetch_add(1, Ordering::Relaxed))
    }

    pub fn player(self) -> Player {
        crowd::player(self.0)
    }

    /// The next tick at which it speaks: for a drop, or else for a regular report.
    pub fn next_report(self, after: u32) -> u32 {
        let is_due = |&tick: &u32| {
            self.drops_at(tick) || tick % REPORT_TICKS == self.offset(1) % REPORT_TICKS
        };
        (after + 1..LAST_TICK).find(is_due).unwrap_or(LAST_TICK)
    }

    /// What it plays after the start of `ticks`, up to and with their end.
    pub fn play(self, ticks: Range<u32>) -> Play {
        let drops = (ticks.start + 1..=ticks.end).filter(|&tick| self.drops_at(tick));
        let x = |tick: u32| 640 + Dice::new(self.0 as u64, tick.into()).roll(25_600) as u16;
        let drops = drops.map(|tick| Drop(tick, x(tick))).collect();
        Play { tick: ticks.end, drops, done: false }
    }

    fn drops_at(self, tick: u32) -> bool {
        tick % DROP_TICKS == self.offset(0)
    }

    /// So that players do not all speak at the same moment.
    fn offset(self, purpose: u64) -> u32 {
        Dice::new(self.0 as u64, purpose).roll(DROP_TICKS)
    }
}
