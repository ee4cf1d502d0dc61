//! What is stored of a match, and when. As with a solo game, a crash loses no input and at most a second.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Challenge, MatchReplay, Recording};

use super::{MatchPhase, Versus};
use crate::saves::{KeptGame, KeptMatch, Saves};

/// Each side's drops and the second, and the phase.
pub(super) type Milestone = ([u32; 3], Option<MatchPhase>);

impl KeptMatch {
    /// The first of a series. `recording` has nothing played yet.
    pub fn new(id: String, recording: &Recording) -> Self {
        Self { id, replay: recording.to_string(), tally: [0, 0], is_under_way: false }
    }
}

impl Versus {
    /// As it was last stored.
    pub fn kept(&self) -> &KeptMatch {
        &self.kept
    }

    /// Whether another tab has played it on since then.
    pub fn is_stale(&self, saves: &mut Saves) -> bool {
        saves.matches.find(&self.kept.id).is_some_and(|stored| stored != self.kept)
    }

    /// Stores it if it has changed enough. True the once that it has ended, and has been put among the
    /// last games, at `now` in ms since 1970. A stale one pauses instead.
    pub fn save(&mut self, saves: &mut Saves, now: i64) -> bool {
        if self.phase == MatchPhase::Loading || self.saved == self.milestone() {
            return false;
        }
        if self.is_stale(saves) {
            self.enter(MatchPhase::Paused);
            self.saved = self.milestone();
            return false;
        }
        self.saved = self.milestone();
        let Some(recording) = self.recording() else { return false };
        self.kept.replay = recording.to_string();
        self.kept.is_under_way =
            (0..2).any(|side| self.is_here(side) && self.games().game(side).drops() > 0);
        let is_over = matches!(self.phase, MatchPhase::Over(_));
        if let MatchPhase::Over(outcome) = self.phase {
            outcome.winner().into_iter().for_each(|winner| self.kept.tally[winner] += 1);
            self.kept.is_under_way = false;
            let game = KeptGame::of_match(self.kept.replay.clone(), 0, self.games(), now);
            saves.keep_match(game, true);
        }
        saves.matches.keep(&self.kept);
        is_over
    }

    /// The next of the series: a match with the fruit of `seed`, or another try at the same ghost.
    pub fn rematch(&self, seed: u64) -> Option<KeptMatch> {
        let recording = match self.recording()? {
            Recording::Match(last) => {
                let (inputs, last_tick, forfeited) = Default::default();
                Recording::Match(MatchReplay { seed, inputs, last_tick, forfeited, ..*last }.into())
            }
            Recording::Challenge(last) => {
                Recording::Challenge(Challenge { inputs: Vec::new(), last_tick: 0, ..*last }.into())
            }
            Recording::Game(_) => return None,
        };
        Some(KeptMatch {
            tally: self.kept.tally,
            ..KeptMatch::new(self.kept.id.clone(), &recording)
        })
    }

    pub(super) fn milestone(&self) -> Milestone {
        let drops = |side| self.games().game(side).drops();
        ([drops(0), drops(1), self.games().tick() / TICKS_PER_SECOND], Some(self.phase))
    }
}
