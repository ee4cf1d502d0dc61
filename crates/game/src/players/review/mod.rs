//! Finding the drops of a recorded game that cost most.
//!
//! Searching at every drop would take too long, so each gets a glance as the recording plays, and only
//! the worst few are kept for the full search.

mod judging;

use crate::game::Game;
use crate::input::Input;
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
/// A smaller cost is no mistake. This is about that of a missed merge of small fruit.
const LEAST_COST: f32 = 15.0;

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
    /// The drops that wait for the full search, in order of tick.
    suspects: Vec<Suspect>,
    /// The worst of those that have had it, in the same order.
    mistakes: Vec<Suspect>,
}

impl Review {
    /// A review of `side`, which is 0 for a game of one player.
    pub fn new(recording: Recording, side: usize) -> Result<Self, ReplayError> {
        let games = recording.start()?;
        if side >= games.sides() {
            return Err(ReplayError::Malformed);
        }
        Ok(Self { recording, side, games: Some(games), suspects: Vec::new(), mistakes: Vec::new() })
    }

    /// Does about one drop's work, and gives the percent done, or `None` once it has finished.
    pub fn advance(&mut self) -> Result<Option<u32>, ReplayError> {
        if self.games.is_some() {
            self.play_to_next_drop()?;
        } else if self.suspects.is_empty() {
            return Ok(None);
        } else {
            self.search_next_suspect();
        }
        Ok(Some(self.percent()))
    }

    /// The drops that cost most, at most three, in order of tick.
    pub fn marks(&self) -> Vec<Mark> {
        self.mistakes.iter().map(|it| it.mark).collect()
    }

    fn percent(&self) -> u32 {
        let all = self.recording.inputs(self.side).len() + SUSPECTS * GLANCES_PER_SEARCH;
        let done = match &self.games {
            Some(games) => games.game(self.side).inputs().len(),
            None => all - self.suspects.len() * GLANCES_PER_SEARCH,
        };
        (100 * done / all) as u32
    }

    fn play_to_next_drop(&mut self) -> Result<(), ReplayError> {
        for _ in 0..SLICE_TICKS {
            let Some(games) = &mut self.games else { break };
            let game = games.game(self.side);
            let due = due_drop(game, self.recording.inputs(self.side));
            let due = due.map(|mark| (mark, game.view().trial()));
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

    /// A chance that is missed several times running is one lesson, so only its worst drop stays.
    fn consider(&mut self, new: Suspect) {
        let is_neighbour = |last: &&mut Suspect| new.mark.drop - last.mark.drop <= NEIGHBOURS;
        match self.suspects.last_mut().filter(is_neighbour) {
            Some(last) if new.cost > last.cost => *last = new,
            Some(_) => {}
            None => keep_costliest(&mut self.suspects, new, SUSPECTS),
        }
    }

    fn search_next_suspect(&mut self) {
        let searched = self.suspects.remove(0).searched();
        if searched.cost >= LEAST_COST {
            keep_costliest(&mut self.mistakes, searched, MARKS);
        }
    }
}

/// The drop that is made at this tick, with no better place yet. One that follows a revive within the
/// tick is passed over, since the board before the tick's inputs could not show it.
fn due_drop(game: &Game, inputs: &[Input]) -> Option<Mark> {
    let input = inputs.get(game.inputs().len()).filter(|input| input.tick == game.tick())?;
    let played = input.action.x()?;
    Some(Mark { drop: game.drops() + 1, tick: input.tick, played, better: played })
}

/// Adds `new` at the end, and removes the cheapest if that makes more than `most`.
fn keep_costliest(kept: &mut Vec<Suspect>, new: Suspect, most: usize) {
    kept.push(new);
    if kept.len() > most {
        let cheaper = |a: usize, b: usize| if kept[b].cost < kept[a].cost { b } else { a };
        kept.remove((0..kept.len()).fold(0, cheaper));
    }
}
