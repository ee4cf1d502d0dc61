//! How a game went: its score and its pile at each drop, and its high points.

use melonforge_game::board::{DANGER_Y, INSIDE, TICKS_PER_SECOND};
use melonforge_game::{Event, FruitId, Game, Games, Recording, ReplayError, Tier};

use crate::clock::{Deadline, Now};

/// It is worked out behind a card that is still moving, so a turn is a part of a frame.
const TURN_MS: f64 = 8.0;
/// A fruit that merges within this many ticks of the merge that made it carries on a chain, as in an attack.
const CHAIN_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// One for each drop, and one for the end.
    pub moments: Vec<Moment>,
    /// The most merges that set each other off.
    pub chain: u32,
    /// At any time, since two of the largest vanish.
    pub largest: Tier,
    pub merges: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub score: u32,
    /// As [`pile_height`] gives it.
    pub height: f32,
}

/// A replay that is being played to its end, for the story of its first side.
pub struct Retelling {
    pub recording: Recording,
    pub games: Games,
    pub story: Story,
    /// The fruit that may yet carry on a chain.
    links: Vec<Link>,
}

struct Link {
    fruit: FruitId,
    tier: Tier,
    made_at: u32,
    /// In its chain, from 1.
    place: u32,
}

/// From 0 for an empty box to 1 at the line, and more over it. A fruit that is still falling does not count.
pub fn pile_height(game: &Game) -> f32 {
    let landed = game.fruits().filter(|(fruit, _)| fruit.landed);
    let tops = landed.map(|(fruit, body)| body.position().y - fruit.tier.radius());
    let top = tops.fold(INSIDE.floor, |highest, top| if top < highest { top } else { highest });
    (INSIDE.floor - top) / (INSIDE.floor - DANGER_Y)
}

impl Retelling {
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let story = Story { moments: Vec::new(), chain: 0, largest: Tier::ALL[0], merges: 0 };
        Ok(Self { games: recording.start()?, recording, story, links: Vec::new() })
    }

    /// True if another turn is needed.
    pub fn play_turn(&mut self, now: Now) -> Result<bool, ReplayError> {
        let (deadline, mut events) = (Deadline::after(TURN_MS, now), Vec::new());
        while !deadline.has_passed() {
            let mut note = |side, event| events.extend((side == 0).then_some(event));
            let has_more = self.recording.advance(&mut self.games, &mut note)?;
            events.drain(..).for_each(|event| self.hear(event));
            if !has_more {
                self.note_moment();
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Dropped { tier, .. } => {
                self.story.largest = self.story.largest.max(tier);
                self.note_moment();
            }
            Event::Merged { fruit, tier, .. } => {
                self.story.largest = self.story.largest.max(tier);
                let (place, made_at) = (self.note_merge(Some(tier)), self.games.game(0).tick());
                self.links.push(Link { fruit, tier, made_at, place });
            }
            Event::Cleared { .. } => _ = self.note_merge(None),
            _ => {}
        }
    }

    fn note_moment(&mut self) {
        let game = self.games.game(0);
        self.story.moments.push(Moment { score: game.score(), height: pile_height(game) });
    }

    /// Gives its place in its chain. An event does not name the pair, so they are known by being gone.
    fn note_merge(&mut self, made: Option<Tier>) -> u32 {
        let game = self.games.game(0);
        let is_gone = |link: &Link| game.fruits().all(|(fruit, _)| fruit.id != link.fruit);
        let mut before = 0;
        self.links.retain(|link| {
            let is_running = game.tick() - link.made_at <= CHAIN_TICKS;
            let is_parent = is_running && link.tier.next() == made && is_gone(link);
            before = if is_parent { before.max(link.place) } else { before };
            is_running && !is_parent
        });
        self.story.merges += 1;
        self.story.chain = self.story.chain.max(before + 1);
        before + 1
    }
}
