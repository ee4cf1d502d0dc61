//! All that a player has played, for their profile. Any two copies [join](Career::join) into one that
//! has lost nothing and counts nothing twice, so devices, backups and the server need agree on no order.

use melonforge_game::Mode;
use serde::{Deserialize, Serialize};

use crate::players::PerMode;

/// The version that this release writes.
pub const CAREER_VERSION: u32 = 1;
/// How many scores a career keeps.
pub const LATEST_SCORES: usize = 100;
/// How many opponents one device keeps apart. Later ones are [`Opponent::Others`].
pub const OPPONENTS_EACH: usize = 100;
/// The most bytes of JSON that a server takes in one request.
pub const MAX_CAREER_BYTES: usize = 256 * 1024;

/// A player's lifetime figures, latest scores, dailies and opponents. It is their own word, and ranks nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Career {
    /// Of this format.
    pub version: u32,
    /// What has been counted on each of the player's devices.
    pub devices: Vec<DeviceCounts>,
    /// The last 100 games that were played alone, oldest first.
    pub scores: Vec<Score>,
    /// Each date and mode whose daily challenge has been finished, oldest first, as
    /// `[day, mode, score, tier, least zone, most zone]`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<Value>>))]
    pub dailies: Vec<Daily>,
}

/// Only its device adds to it, so of two copies the one that has `counted` more is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DeviceCounts {
    /// A random name.
    pub device: String,
    /// Games and matches.
    pub counted: u32,
    /// Of the games that were played alone.
    pub totals: Totals,
    /// Of the matches.
    pub opponents: Vec<Results>,
}

/// What some games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Totals {
    /// How many there were.
    pub games: u32,
    /// Their scores.
    pub points: u32,
    /// The fruit that was dropped.
    pub drops: u32,
    /// The merges.
    pub merges: u32,
    /// Those that made the largest fruit.
    pub melons: u32,
    /// The time for which fruit was moving.
    pub seconds: u32,
    /// The most merges in one chain.
    pub chain: u32,
    /// The best score of an endless game.
    pub bests: PerMode,
}

/// How the matches against one opponent ended.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Results {
    /// Who it was.
    pub opponent: Opponent,
    /// Won, lost and drawn.
    pub matches: [u32; 3],
}

/// Someone who has been played against. A name is any text, and must be shown as text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// By nickname.
    Person(String),
    /// By the name of its policy.
    Computer(String),
    /// A replay, by its player's nickname.
    Ghost(String),
    /// All those for whom there was no room.
    Others,
}

/// One game's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    /// When it ended, in minutes since 1970.
    pub minute: u32,
    /// Tells apart the games of one minute, and keeps them in order.
    pub number: u32,
    /// `classic` or `tumble`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub mode: Mode,
    /// The points.
    pub score: u32,
}

/// The best try at one date's challenge in one mode. There is one for every day of a lifetime, so it is
/// stored as a list of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "DailyFields", into = "DailyFields")]
pub struct Daily {
    /// In days since 1970.
    pub day: u32,
    /// Each mode has a challenge.
    pub mode: Mode,
    /// The points.
    pub score: u32,
    /// The largest tier of that try.
    pub tier: u8,
    /// How many minutes the player's clock was ahead of UTC: the least of all tries, and the most.
    pub zones: [i32; 2],
}

type DailyFields = (u32, Mode, u32, u8, i32, i32);

impl From<DailyFields> for Daily {
    fn from((day, mode, score, tier, least, most): DailyFields) -> Self {
        Self { day, mode, score, tier, zones: [least, most] }
    }
}

impl From<Daily> for DailyFields {
    fn from(Daily { day, mode, score, tier, zones: [least, most] }: Daily) -> Self {
        (day, mode, score, tier, least, most)
    }
}

impl Default for Career {
    fn default() -> Self {
        let (devices, scores, dailies) = Default::default();
        Self { version: CAREER_VERSION, devices, scores, dailies }
    }
}

impl Career {
    /// Takes in all of `other`, whose lists may be in any order.
    pub fn join(&mut self, other: Self) {
        join(&mut self.devices, other.devices, |it| it.device.clone(), Ord::max);
        let order = |it: &Score| (it.minute, it.number, it.mode as u8, it.score);
        join(&mut self.scores, other.scores, order, |same, _| same);
        self.scores.drain(..self.scores.len().saturating_sub(LATEST_SCORES));
        join(&mut self.dailies, other.dailies, |it| (it.day, it.mode as u8), Daily::join);
    }

    /// Over all devices.
    pub fn totals(&self) -> Totals {
        self.devices.iter().map(|device| device.totals).fold(Totals::default(), Totals::plus)
    }

    /// Over all devices, in no particular order.
    pub fn opponents(&self) -> Vec<Results> {
        let mut all = Vec::new();
        let each = self.devices.iter().flat_map(|device| device.opponents.clone()).collect();
        join(&mut all, each, |it| it.opponent.clone(), Results::plus);
        all
    }
}

impl DeviceCounts {
    /// Counts a game that was played alone.
    pub fn add_game(&mut self, game: Totals) {
        (self.counted, self.totals) = (self.counted.saturating_add(1), self.totals.plus(game));
    }

    /// Counts one match.
    pub fn add_match(&mut self, mut result: Results) {
        self.counted = self.counted.saturating_add(1);
        let is_known = self.opponents.iter().any(|known| known.opponent == result.opponent);
        if !is_known && self.opponents.len() >= OPPONENTS_EACH {
            result.opponent = Opponent::Others;
        }
        join(&mut self.opponents, vec![result], |it| it.opponent.clone(), Results::plus);
    }
}

impl Totals {
    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            points: self.points.saturating_add(other.points),
            drops: self.drops.saturating_add(other.drops),
            merges: self.merges.saturating_add(other.merges),
            melons: self.melons.saturating_add(other.melons),
            seconds: self.seconds.saturating_add(other.seconds),
            chain: self.chain.max(other.chain),
            bests: self.bests.join(other.bests, u32::max),
        }
    }
}

impl Results {
    fn plus(self, other: Self) -> Self {
        let matches = [0, 1, 2].map(|end| self.matches[end].saturating_add(other.matches[end]));
        Self { matches, ..self }
    }
}

impl Daily {
    fn join(self, other: Self) -> Self {
        let (score, tier) = (self.score, self.tier).max((other.score, other.tier));
        let zones = [self.zones[0].min(other.zones[0]), self.zones[1].max(other.zones[1])];
        Self { score, tier, zones, ..self }
    }
}

/// Leaves `ours` in the order of `key`, with those of one key made into one by `combine`.
fn join<T, K: Ord>(ours: &mut Vec<T>, theirs: Vec<T>, key: fn(&T) -> K, combine: fn(T, T) -> T) {
    let mut all: Vec<_> = ours.drain(..).chain(theirs).map(Some).collect();
    let keys: Vec<_> = all.iter().flatten().map(key).collect();
    for place in order_of(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
        let Some(item) = all[place].take() else { continue };
        let same = ours.pop_if(|last| key(last) == keys[place]);
        ours.push(match same {
            Some(same) => combine(same, item),
            None => item,
        });
    }
}

/// Sorting places, and not the items themselves, leaves the page one copy of the sort for all types.
pub fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> std::cmp::Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}
