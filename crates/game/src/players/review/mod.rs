//! Finding the drops of a recorded game that cost most.

mod judging;

use crate::replay::{Games, Recording, ReplayError};
use judging::Suspect;

const MARKS: usize = 3;
/// How many drops get the full search.
const SUSPECTS: usize = 12;
/// About how many first looks take as long as one full search.
const GLANCES_PER_SEARCH: usize = 20;
/// The most ticks that one slice of work plays.
const SLICE_TICKS: u32 = 600;
/// Drops that are no farther apart are most likely one situation.
const NEIGHBOURS: u32 = 4;
/// A smaller cost is no mistake.
const LEAST_COST: f32 = 5.0;

/// A drop that cost much, and what the `search` player would have done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// Which drop it was, from 1.
    pub drop: u32,
    /// The tick of its input.
    pub tick: u32,
    /// The x at which it was made.
    pub played: f32,
    /// The x that the `search` player chooses.
    pub better: f32,
}

/// The search for one side's costliest drops, a slice at a time.
pub struct Review {
    recording: Recording,
    side: usize,
    /// `None` once the recording has been played to its end.
    games: Option<Games>,
    suspects: Vec<Suspect>,
    /// How many of those have had the full search.
    searched: usize,
}

impl Review {
    /// A review of `side`, which is 0 for a game of one player.
    pub fn new(recording: Recording, side: usize) -> Result<Self, ReplayError> {
        let games = recording.start()?;
        if side >= games.sides() {
            return Err(ReplayError::Malformed);
        }
        Ok(Self { recording, side, games: Some(games), suspects: Vec::new(), searched: 0 })
    }

    /// Does about one drop's work, and gives the percent done, or `None` once it has finished.
    pub fn advance(&mut self) -> Result<Option<u32>, ReplayError> {
        if self.games.is_some() {
            self.play_to_next_drop()?;
        } else if let Some(suspect) = self.suspects.get_mut(self.searched) {
            suspect.search();
            self.searched += 1;
        } else {
            return Ok(None);
        }
        Ok(Some(self.percent()))
    }

    /// The drops that cost most, at most three, in order of tick.
    pub fn marks(&self) -> Vec<Mark> {
        let searched = &self.suspects[..self.searched];
        let is_marked = |it: &&Suspect| {
            let worse = searched.iter().filter(|other| other.cost > it.cost).count();
            it.cost >= LEAST_COST && worse < MARKS
        };
        searched.iter().filter(is_marked).take(MARKS).map(|it| it.mark).collect()
    }

    fn percent(&self) -> u32 {
        let inputs = self.recording.inputs(self.side).len();
        let made = self.games.as_ref().map_or(inputs, |it| it.game(self.side).inputs().len());
        let done = made + self.searched * GLANCES_PER_SEARCH;
        (100 * done / (inputs + SUSPECTS * GLANCES_PER_SEARCH)) as u32
    }

    fn play_to_next_drop(&mut self) -> Result<(), ReplayError> {
        for _ in 0..SLICE_TICKS {
            let Some(games) = &mut self.games else { break };
            let game = games.game(self.side);
            let input = self.recording.inputs(self.side).get(game.inputs().len());
            let due = input.filter(|it| it.tick == game.tick()).and_then(|it| it.action.x());
            let due = due.map(|played| {
                let (drop, tick) = (game.drops() + 1, game.tick());
                (Mark { drop, tick, played, better: played }, game.view().trial())
            });
            if !self.recording.advance(games, &mut |_, _| {})? {
                self.games = None;
            }
            if let Some((mark, board)) = due {
                self.consider(Suspect::at_a_glance(mark, board));
                break;
            }
        }
        Ok(())
    }

    fn consider(&mut self, new: Suspect) {
        match self.suspects.last_mut() {
            Some(last) if new.mark.drop - last.mark.drop <= NEIGHBOURS => {
                if new.cost > last.cost {
                    *last = new;
                }
            }
            _ => self.suspects.push(new),
        }
        if self.suspects.len() > SUSPECTS {
            let cost = |index: usize| self.suspects[index].cost;
            let least = (0..=SUSPECTS).fold(0, |a, b| if cost(b) < cost(a) { b } else { a });
            self.suspects.remove(least);
        }
    }
}
