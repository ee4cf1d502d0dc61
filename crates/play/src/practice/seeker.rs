//! Finds the game at the end of a line. A game can only be played forwards, so it leaves bookmarks.

use melonforge_game::{Action, Game, Games, Recording, ReplayError};

use super::line::Line;
use crate::clock::Now;
use crate::resume::run_turn;

/// Bookmarks in the replay are this many ticks apart, or more if there would be too many to keep in memory.
const BOOKMARK_TICKS: u32 = 600;
const MOST_BOOKMARKS: u32 = 64;
/// Those in the line are this many inputs apart.
const BOOKMARK_INPUTS: usize = 10;

pub struct Seeker {
    pub recording: Recording,
    line: Line,
    recorded: Vec<Games>,
    /// Each with the number of the line's inputs that it has had.
    own: Vec<(usize, Game)>,
    place: Place,
}

enum Place {
    Recorded(Games),
    Own(usize, Box<Game>),
}

impl Seeker {
    pub fn new(recording: Recording, line: Line) -> Result<Self, ReplayError> {
        let games = recording.start()?;
        if line.side >= games.sides() {
            return Err(ReplayError::Malformed);
        }
        let (recorded, place) = (vec![games.clone()], Place::Recorded(games));
        Ok(Self { recording, line, recorded, own: Vec::new(), place })
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// As far as it has got.
    pub fn game(&self) -> &Game {
        match &self.place {
            Place::Recorded(games) => games.game(self.line.side),
            Place::Own(_, game) => game,
        }
    }

    /// Sets out for another line, from the last bookmark that the two share.
    pub fn go_to(&mut self, line: Line) {
        let old = std::mem::replace(&mut self.line, line);
        let line = &self.line;
        let shared = old.inputs.iter().zip(&line.inputs).take_while(|(a, b)| a == b).count();
        let has_same_start = (old.side, old.start) == (line.side, line.start);
        self.own.retain(|(made, game)| {
            has_same_start && *made <= shared && game.tick() <= line.tick_after(*made)
        });
        let earlier = self.recorded.partition_point(|games| games.tick() <= line.start);
        self.place = match self.own.last() {
            Some((made, game)) => Place::Own(*made, game.clone().into()),
            None => Place::Recorded(self.recorded[earlier - 1].clone()),
        };
    }

    /// Takes in an input that is being made, on the game as it is `before` that.
    pub(super) fn extend(&mut self, before: &Game, action: Action) {
        let (made, tick) = (self.line.inputs.len(), before.tick());
        bookmark(&mut self.own, made, before);
        self.line.inputs.push(melonforge_game::Input { tick, action });
        self.line.end = tick;
    }

    /// Plays on for one turn. Gives how far it has got, in percent, or `None` once it is there.
    pub fn play_turn(&mut self, now: Now) -> Result<Option<u32>, ReplayError> {
        let has_more = run_turn(now, &mut || self.advance())?;
        let goal = u64::from(self.line.start.max(self.line.end)) + 1;
        Ok(has_more.then(|| (u64::from(self.game().tick()) * 100 / goal).min(99) as u32))
    }

    fn advance(&mut self) -> Result<bool, ReplayError> {
        let Self { recording, line, recorded, own, place } = self;
        let games = match place {
            Place::Own(made, game) => return play_line(line, made, game, own),
            Place::Recorded(games) => games,
        };
        if games.tick() < line.start && recording.advance(games, &mut |_, _| {})? {
            let spacing = BOOKMARK_TICKS.max(recording.last_tick() / MOST_BOOKMARKS);
            if recorded.last().is_some_and(|last| games.tick() >= last.tick() + spacing) {
                recorded.push(games.clone());
            }
        } else {
            *place = Place::Own(0, games.game(line.side).for_practice().into());
        }
        Ok(true)
    }
}

/// Makes one input or runs one tick. False at the line's end.
fn play_line(
    line: &Line,
    made: &mut usize,
    game: &mut Game,
    bookmarks: &mut Vec<(usize, Game)>,
) -> Result<bool, ReplayError> {
    if game.tick() < line.tick_after(*made) && !game.is_waiting() {
        game.step();
        return Ok(true);
    }
    let Some(input) = line.inputs.get(*made) else { return Ok(false) };
    bookmark(bookmarks, *made, game);
    let tick = game.tick();
    let outcome = match input.action.x() {
        Some(x) => game.drop_at(x),
        None => game.revive(),
    };
    outcome.map_err(|cause| ReplayError::IllegalInput { tick, cause })?;
    *made += 1;
    Ok(true)
}

fn bookmark(bookmarks: &mut Vec<(usize, Game)>, made: usize, game: &Game) {
    if bookmarks.last().is_none_or(|(last, _)| made >= last + BOOKMARK_INPUTS) {
        bookmarks.push((made, game.clone()));
    }
}
