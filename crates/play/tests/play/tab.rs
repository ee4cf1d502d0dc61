//! A tab that drives its game as the page does.

use std::cell::Cell;

use melonforge_game::{Game, Mode, Origin, Replay};
use melonforge_play::saves::Saves;
use melonforge_play::{Event, FinishedGame, PlayedFor, Solo, Status};

use crate::browser::{Profile, served};

pub struct Tab {
    pub saves: Saves,
    pub solo: Solo,
    /// The games that it has announced as finished.
    pub finished: Vec<FinishedGame>,
    frame_ms: f64,
}

pub fn seeded(mode: Mode, seed: u64) -> Game {
    Game::new(mode.rules(), Origin::Free { seed })
}

/// A whole game, which ends when it is first lost.
pub fn recorded(mode: Mode, seed: u64) -> Replay {
    let mut tab = Tab::playing(&Profile::default(), mode, seed);
    tab.play_until(u32::MAX);
    tab.replay()
}

impl Tab {
    pub fn open(browser: &Profile) -> Self {
        let mut tab = Self::opening(browser);
        tab.catch_up();
        tab
    }

    /// One whose stored game has yet to be brought back.
    pub fn opening(browser: &Profile) -> Self {
        let mut saves = browser.open(&served(""));
        let stored = saves.game.load().map(|replay| Solo::resuming(replay).unwrap());
        let solo = stored.unwrap_or_else(|| Solo::at_start(seeded(Mode::Classic, 0)));
        let mut tab = Self { saves, solo, finished: Vec::new(), frame_ms: 0.0 };
        tab.with_saves(Solo::look_at_other_tabs);
        tab
    }

    /// Plays one turn, on a machine where a tick takes a millisecond. Gives whether more are needed.
    pub fn turn(&mut self) -> bool {
        let clock = Cell::new(0.0);
        self.with_saves(|solo, saves| {
            solo.catch_up(&|| clock.replace(clock.get() + 1.0)).unwrap_or_else(|error| {
                saves.game.disown(error);
                solo.show_start_screen(saves, seeded(Mode::Classic, 0));
                false
            })
        })
    }

    pub fn catch_up(&mut self) {
        while self.turn() {}
    }

    pub fn playing(browser: &Profile, mode: Mode, seed: u64) -> Self {
        let mut tab = Self::open(browser);
        tab.with_saves(|solo, saves| solo.start(saves, seeded(mode, seed), PlayedFor::Shapes));
        tab
    }

    pub fn act<T>(&mut self, change: impl FnOnce(&mut Solo) -> T) -> T {
        self.with_saves(|solo, _| change(solo))
    }

    pub fn with_saves<T>(&mut self, change: impl FnOnce(&mut Solo, &mut Saves) -> T) -> T {
        let outcome = change(&mut self.solo, &mut self.saves);
        for event in self.solo.take_events(&mut self.saves) {
            if let Event::Finished(game) = event {
                self.finished.push(*game);
            }
        }
        self.solo.save(&mut self.saves);
        outcome
    }

    pub fn frames(&mut self, count: u32, hz: f64) {
        for _ in 0..count {
            self.frame_ms += 1000.0 / hz;
            let frame_ms = self.frame_ms;
            self.act(|solo| solo.run_until(frame_ms));
        }
    }

    /// Plays until the score is reached, or the game is lost or is another tab's.
    pub fn play_until(&mut self, score: u32) {
        while self.solo.is_in_progress()
            && self.game().ending().is_none()
            && self.game().score() < score
        {
            let x = (self.game().drops() * 97 % 420) as f32;
            self.act(|solo| solo.drop_at(x));
            self.act(|solo| solo.skip(35));
        }
    }

    pub fn take_over(&mut self) {
        let replay = self.with_saves(Solo::begin_take_over).unwrap();
        let played = replay.play();
        assert!(self.with_saves(|solo, saves| solo.finish_take_over(saves, replay, played)));
    }

    pub fn game(&self) -> &Game {
        self.solo.game()
    }

    pub fn replay(&self) -> Replay {
        self.game().replay().unwrap()
    }

    pub fn status(&self) -> Status {
        self.solo.status(&self.saves)
    }
}
