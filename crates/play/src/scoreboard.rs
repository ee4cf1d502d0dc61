//! How two boards stand against each other, and which changes in that are worth announcing.

use melonforge_game::board::{DANGER_Y, INSIDE, TICKS_PER_SECOND};
use melonforge_game::{Ending, Format, Game, Games, Outcome};

/// Fruit fills about this share of the box when it overflows.
const PACKING: f32 = 0.8;
/// In an attack, a lead of fewer hundredths than this is none, since one drop changes as much.
const LEAST_LEAD: u32 = 2;
/// A held fruit shows its last this many seconds.
const HOLD_WARNING: u32 = 3;
/// A sprint's last this many seconds are counted out.
pub const LAST_SECONDS: u32 = 10;
/// A change of lead is announced at most once in this many seconds.
const LEAD_PAUSE: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scoreboard {
    pub format: Format,
    pub sides: [SideFigures; 2],
    pub leader: Option<usize>,
    /// The first side's share of the points, or in an attack of the room that is left, in hundredths.
    pub share: u32,
    /// The whole seconds played.
    pub seconds: u32,
    /// In a sprint.
    pub seconds_left: Option<u32>,
    /// How many times as many stones a merge sends as at the start, or 0 if it sends none.
    pub stone_factor: u32,
    /// The final score of a challenge's ghost.
    pub target: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SideFigures {
    pub score: u32,
    pub drops: u32,
    /// The number of the tier after the one that is held.
    pub next: u8,
    /// The stones above its box, and the seconds until the first falls.
    pub waiting: u32,
    pub falls_in: u32,
    /// The seconds until its fruit drops by itself, once they are few.
    pub drops_in: Option<u32>,
    pub is_in_danger: bool,
    pub has_overflowed: bool,
}

impl Scoreboard {
    pub fn of(games: &Games, target: Option<u32>) -> Self {
        let (rules, sides) = (games.game(0).rules(), [0, 1].map(|side| figures(games.game(side))));
        let scores = sides.map(|side| side.score);
        let is_attack = rules.format == Format::Attack && matches!(games, Games::Match(_));
        let weights = if is_attack { [0, 1].map(|side| room(games, side)) } else { scores };
        let share = (100 * weights[0]).checked_div(weights[0] + weights[1]).unwrap_or(50);
        let leader = match games {
            Games::Match(played) if played.outcome().is_some() => played.outcome(),
            _ if is_attack && share.abs_diff(50) < LEAST_LEAD => None,
            _ => Some(Outcome::by_scores(weights)),
        };
        let seconds_left = (rules.max_ticks - games.tick()).div_ceil(TICKS_PER_SECOND);
        Self {
            format: rules.format,
            sides,
            leader: leader.and_then(Outcome::winner),
            share,
            seconds: games.tick() / TICKS_PER_SECOND,
            seconds_left: (rules.format == Format::Sprint).then_some(seconds_left),
            stone_factor: rules
                .stones
                .filter(|_| is_attack)
                .map_or(0, |it| it.factor_at(games.tick())),
            target,
        }
    }
}

fn figures(game: &Game) -> SideFigures {
    let (seconds, is_on) = (|ticks: u32| ticks.div_ceil(TICKS_PER_SECOND), game.ending().is_none());
    SideFigures {
        score: game.score(),
        drops: game.drops(),
        next: game.next().number(),
        waiting: game.stones().waiting,
        falls_in: game.next_stone_in().map_or(0, seconds),
        drops_in: game.hold_left().map(seconds).filter(|&left| left <= HOLD_WARNING && is_on),
        is_in_danger: game.danger() > 0.1 && is_on,
        has_overflowed: game.ending() == Some(Ending::Lost) && !game.can_revive(),
    }
}

/// What is left of a box once its pile and the stones that are coming to it are in, in squares of 10 px.
fn room(games: &Games, side: usize) -> u32 {
    let (game, area) = (games.game(side), |radius: f32| std::f32::consts::PI * radius * radius);
    let crossing: u32 = games.on_their_way_to(side).iter().map(|volley| volley.count).sum();
    let stone = game.rules().stones.map_or(0.0, |stones| area(stones.size.radius()));
    let pile: f32 = game.fruits().map(|(fruit, _)| area(fruit.tier.radius())).sum();
    let whole = (INSIDE.right - INSIDE.left) * (INSIDE.floor - DANGER_Y) * PACKING;
    let taken = pile + stone * (crossing + game.stones().waiting) as f32;
    if game.ending().is_some() { 0 } else { ((whole - taken) / 100.0).max(1.0) as u32 }
}

/// A change that has a sound of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// This side has taken the lead from the other.
    Lead(usize),
    /// A try has passed its ghost's final score.
    Beaten,
    /// One of a sprint's last seconds has begun.
    SecondsLeft(u32),
}

/// Follows a scoreboard as it is played.
#[derive(Default)]
pub struct Announcer {
    before: Option<Scoreboard>,
    /// The last to be announced, or else the first to lead, and the second at which that was.
    leader: Option<(usize, u32)>,
}

impl Announcer {
    /// The most pressing news since the last call. A jump in time, as after a seek, brings none.
    pub fn follow(&mut self, now: Scoreboard) -> Option<Announcement> {
        let before = self.before.replace(now).filter(|it| now.seconds.abs_diff(it.seconds) <= 1);
        let (Some(before), Some((leader, since))) = (before, self.leader) else {
            self.leader = now.leader.map(|side| (side, now.seconds));
            return before.and_then(|before| Self::count(before, now));
        };
        let has_beaten =
            |it: Scoreboard| it.target.is_some_and(|target| it.sides[0].score > target);
        let lead = now.leader.filter(|&side| side != leader && now.seconds >= since + LEAD_PAUSE);
        lead.inspect(|&side| self.leader = Some((side, now.seconds)));
        let beaten = (has_beaten(now) && !has_beaten(before)).then_some(Announcement::Beaten);
        beaten.or(Self::count(before, now)).or(lead.map(Announcement::Lead))
    }

    fn count(before: Scoreboard, now: Scoreboard) -> Option<Announcement> {
        let left = now.seconds_left.filter(|left| (1..=LAST_SECONDS).contains(left))?;
        (before.seconds_left != Some(left)).then_some(Announcement::SecondsLeft(left))
    }
}
