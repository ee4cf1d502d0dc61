//! A tab that drives a match or a challenge as the page does.

use std::cell::Cell;

use melonforge_game::{
    Challenge, Contestant, Format, Game, Games, Match, Mode, Policy, Recording, Shapes,
};
use melonforge_play::saves::{KeptMatch, Saves};
use melonforge_play::{MatchPhase, Versus};

use crate::browser::Profile;

const ID: &str = "series";

pub struct MatchTab {
    pub saves: Saves,
    pub versus: Versus,
    /// How often it has announced an end.
    pub endings: u32,
    frame_ms: f64,
}

pub fn friend() -> Contestant {
    Contestant::Person("Bo".into())
}

pub fn computer(policy: Policy) -> Contestant {
    Contestant::Computer(policy.name().into())
}

fn empty_match(format: Format, seed: u64) -> Match {
    Match::new(Mode::Classic.rules().in_format(format), seed, Shapes::built_in(Mode::Classic))
}

fn recording_of(played: &Match, opponent: Contestant) -> Recording {
    Recording::Match(played.replay([Contestant::Person("Ann".into()), opponent]).unwrap().into())
}

pub fn new_match(format: Format, seed: u64, opponent: Contestant) -> Recording {
    recording_of(&empty_match(format, seed), opponent)
}

pub fn played_match(format: Format, policies: [Policy; 2]) -> Recording {
    let mut played = empty_match(format, 1);
    Policy::play_match(&mut played, policies);
    recording_of(&played, friend())
}

pub fn end_of(recording: &Recording) -> Games {
    let mut games = recording.start().unwrap();
    while recording.advance(&mut games, &mut |_, _| {}).unwrap() {}
    games
}

/// A try at its winner, with nothing played yet.
pub fn challenge_of(recording: &Recording) -> Recording {
    let (ghost, _) = recording.game_to_beat(&end_of(recording));
    let attempt = ghost.start().unwrap().attempt;
    let players = [Contestant::Person("Ann".into()), friend()];
    Recording::Challenge(Challenge::new(ghost, &attempt, players).into())
}

pub fn hashes(games: &Games) -> [String; 2] {
    [0, 1].map(|side| games.game(side).hash())
}

impl MatchTab {
    pub fn begin(browser: &Profile, recording: &Recording) -> Self {
        browser.tab().matches.keep(&KeptMatch::new(ID.into(), recording));
        Self::open(browser)
    }

    pub fn open(browser: &Profile) -> Self {
        let mut tab = Self::opening(browser);
        while tab.turn() {}
        tab
    }

    /// One whose stored match has yet to be brought back.
    pub fn opening(browser: &Profile) -> Self {
        let mut saves = browser.tab();
        let versus = Versus::open(saves.matches.find(ID).unwrap()).unwrap();
        Self { saves, versus, endings: 0, frame_ms: 0.0 }
    }

    /// Plays one turn, on a machine where a tick takes a millisecond. Gives whether more are needed.
    pub fn turn(&mut self) -> bool {
        let clock = Cell::new(0.0);
        self.act(|versus| versus.catch_up(&|| clock.replace(clock.get() + 1.0)).unwrap())
    }

    pub fn act<T>(&mut self, change: impl FnOnce(&mut Versus) -> T) -> T {
        let outcome = change(&mut self.versus);
        self.endings += u32::from(self.versus.save(&mut self.saves, 0));
        outcome
    }

    /// At 60 Hz.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.frame_ms += 1000.0 / 60.0;
            let frame_ms = self.frame_ms;
            self.act(|versus| versus.run_until(frame_ms));
        }
    }

    /// Drops on one side every 35 ticks, all over the box.
    pub fn play(&mut self, side: usize, drops: u32) {
        for _ in 0..drops {
            let x = (self.game(side).drops() * 97 % 420) as f32;
            self.act(|versus| versus.drop_at(side, Some(x)));
            self.act(|versus| versus.skip(35));
        }
    }

    /// Plays like that until the side's game has ended for good, or the match has.
    pub fn overflow(&mut self, side: usize) {
        self.act(|versus| versus.skip(0));
        while !matches!(self.versus.phase(), MatchPhase::Over(_))
            && (self.game(side).ending().is_none() || self.game(side).can_revive())
        {
            self.play(side, 1);
        }
    }

    pub fn game(&self, side: usize) -> &Game {
        self.versus.games().game(side)
    }

    pub fn hashes(&self) -> [String; 2] {
        hashes(self.versus.games())
    }
}
