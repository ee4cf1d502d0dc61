//! Boards that run side by side on one clock, tick for tick.

use melonforge_game::board::TICKS_PER_SECOND;

use crate::board::Board;
use crate::clock::Clock;

pub struct Session {
    /// The one that the screen is about.
    pub board: Board,
    pub beside: Option<Board>,
    clock: Clock,
}

impl Session {
    pub fn new(board: Board) -> Self {
        Self { board, beside: None, clock: Clock::default() }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        [&self.board].into_iter().chain(&self.beside)
    }

    fn boards_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        [&mut self.board].into_iter().chain(&mut self.beside)
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        self.boards().any(Board::is_moving)
    }

    /// Plays the time up to a frame, `speed` times as fast as it has passed.
    pub fn run_until(&mut self, frame_ms: f64, speed: u32) {
        let elapsed = self.clock.advance_to(frame_ms, speed);
        let blend = self.clock.blend();
        for board in self.boards_mut() {
            board.animate(elapsed.seconds);
            for _ in 0..elapsed.ticks {
                board.remember_poses();
                board.tick();
            }
            board.blend = blend;
        }
        if !self.is_moving() {
            self.stop_clock();
        }
    }

    /// Runs ticks at once, outside the clock, for as long as they do anything.
    pub fn skip(&mut self, ticks: u32) {
        for board in self.boards_mut() {
            for _ in 0..ticks {
                if board.is_idle() {
                    break;
                }
                board.effects.advance(1.0 / TICKS_PER_SECOND as f32);
                board.tick();
            }
            board.forget_poses();
        }
    }

    /// Makes the time until the next frame count for nothing, as after a pause.
    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }
}
