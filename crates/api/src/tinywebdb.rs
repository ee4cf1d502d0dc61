//! A board on TinyWebDB, a free key-value service: what to post to it, and how to read what comes
//! back. Anyone can write there, so nothing in a reply is trusted.

use std::collections::BTreeMap;

use melonforge_game::{Mode, Origin, RULES_VERSION, Replay};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{BOARD_ROWS, Flaw, WORK_LIMIT, nickname, prove, shapes_id};

/// The prefix of tags unless another is chosen.
pub const DEFAULT_PREFIX: &str = "dnw_";
/// The most entries in a reply.
pub const PAGE_SIZE: usize = 100;
/// The number of the first entry of each page that is read.
pub const PAGES: [usize; 2] = [1, 1 + PAGE_SIZE];
const MAX_SCORE: u32 = 99_999_999;
/// A row may be this many ms ahead of the reader's clock, since no two clocks agree.
const CLOCK_SLACK: i64 = 60_000;

/// A place on the service.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Where requests are posted.
    pub url: String,
    /// The account's name.
    pub user: String,
    /// Its password, which every visitor can read.
    pub secret: String,
    /// What this board's tags begin with.
    pub prefix: String,
}

/// The fields of a form-encoded request.
pub type Form = Vec<(&'static str, String)>;

/// What is stored under a tag.
#[derive(Serialize, Deserialize)]
struct Value {
    n: String,
    s: u32,
    t: i64,
    r: Option<String>,
}

/// A well-formed row. Its score is only a claim.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its key.
    pub tag: String,
    /// The writer's nickname, tidied.
    pub name: String,
    /// The score that it claims.
    pub score: u32,
    /// When it was written, in ms since 1970 by the writer's clock.
    pub at: i64,
    /// Rows from older games have none.
    pub replay: Option<Replay>,
}

/// What playing a row's replay showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The replay gives the score.
    Verified,
    /// It does not, or it is no game that can be ranked.
    False,
    /// There is no replay, or it would take too long to play.
    Unverified,
}

impl Account {
    /// A tag that nobody has used. `random` makes its last four characters.
    pub fn new_tag(&self, now: i64, random: u64) -> String {
        let (time, random) = (base_36(now.unsigned_abs()), base_36(random | 1 << 63));
        [&self.prefix, &time, "_", &random[random.len() - 4..]].concat()
    }

    /// The request that stores a game.
    pub fn write(&self, tag: &str, name: &str, score: u32, now: i64, replay: &str) -> Form {
        let value = Value { n: name.into(), s: score, t: now, r: Some(replay.into()) };
        let value = serde_json::to_string(&value).expect("a row is plain data");
        self.form("update", &[("tag", tag), ("value", &value)])
    }

    /// The request for the page that begins with entry number `first`.
    pub fn search(&self, first: usize) -> Form {
        let (count, first) = (PAGE_SIZE.to_string(), first.to_string());
        let tag = self.prefix.as_str();
        self.form("search", &[("tag", tag), ("type", "both"), ("count", &count), ("no", &first)])
    }

    /// The well-formed rows in the reply to a search, or `None` if it is no such reply.
    pub fn read(&self, reply: &str, now: i64) -> Option<Vec<Entry>> {
        let reply = reply.trim_start_matches('\u{feff}').trim();
        // PHP writes an empty object as an empty list.
        if ["", "[]", "null"].contains(&reply) {
            return Some(Vec::new());
        }
        let values: BTreeMap<String, &RawValue> = serde_json::from_str(reply).ok()?;
        let ours = values.into_iter().filter(|(tag, _)| self.owns(tag, now));
        Some(ours.filter_map(|(tag, value)| Entry::parse(tag, value, now)).collect())
    }

    /// A search matches substrings, and the prefix `dnw_` also begins the tags of the boards `dnw_2_` and
    /// `dnw_pets`. The last shows in a time with too many digits.
    fn owns(&self, tag: &str, now: i64) -> bool {
        let Some(rest) = tag.strip_prefix(&self.prefix) else { return false };
        let (time, random) = rest.split_once('_').unwrap_or_default();
        !random.contains('_') && time.len() <= base_36((now + CLOCK_SLACK).unsigned_abs()).len()
    }

    fn form(&self, action: &str, rest: &[(&'static str, &str)]) -> Form {
        let first = [("user", self.user.as_str()), ("secret", &self.secret), ("action", action)];
        first.iter().chain(rest).map(|&(name, value)| (name, value.into())).collect()
    }
}

impl Entry {
    fn parse(tag: String, value: &RawValue, now: i64) -> Option<Self> {
        let text: String = serde_json::from_str(value.get()).ok()?;
        let Value { n: name, s: score, t: at, r: replay } = serde_json::from_str(&text).ok()?;
        let sensible = (1..=MAX_SCORE).contains(&score) && (0..=now + CLOCK_SLACK).contains(&at);
        let replay = replay.filter(|_| sensible).map(|text| text.parse()).transpose().ok()?;
        sensible.then(|| Self { tag, name: nickname::tidy(&name), score, at, replay })
    }

    fn is_on(&self, mode: Mode, shapes: &str) -> bool {
        self.replay.as_ref().map_or(mode == Mode::Tumble, |replay| {
            (replay.mode, replay.rules_version) == (mode, RULES_VERSION)
                && shapes_id(mode, replay.shapes.as_ref()) == shapes
        })
    }

    fn repeats(&self, other: &Self) -> bool {
        match (&self.replay, &other.replay) {
            (Some(ours), Some(theirs)) => ours.origin == theirs.origin,
            (None, None) => {
                (&self.name, self.score, self.at) == (&other.name, other.score, other.at)
            }
            _ => false,
        }
    }
}

/// The latest 20 of a board, best first. Of the rows of one run, the earliest stands.
pub fn recent(entries: Vec<Entry>, mode: Mode, shapes: &str) -> Vec<Entry> {
    let mut by_time = Vec::new();
    for entry in entries.into_iter().filter(|entry| entry.is_on(mode, shapes)) {
        by_time.insert(by_time.partition_point(|other: &Entry| other.at <= entry.at), entry);
    }
    let mut firsts: Vec<Entry> = Vec::new();
    for entry in by_time {
        if !firsts.iter().any(|first| first.repeats(&entry)) {
            firsts.push(entry);
        }
    }
    let mut ranked = Vec::new();
    for entry in firsts.drain(firsts.len().saturating_sub(BOARD_ROWS)..) {
        ranked.insert(ranked.partition_point(|other: &Entry| other.score >= entry.score), entry);
    }
    ranked
}

/// Plays a row's replay, which may take seconds.
pub fn judge(replay: &Replay, claimed: u32) -> Verdict {
    if !matches!(replay.origin, Origin::Owned { .. }) {
        return Verdict::False;
    }
    match prove(replay, &mut |work| work <= WORK_LIMIT) {
        Ok(game) if game.score() == claimed => Verdict::Verified,
        Err(Flaw::Abandoned) => Verdict::Unverified,
        _ => Verdict::False,
    }
}

fn base_36(number: u64) -> String {
    let digit = char::from_digit((number % 36) as u32, 36).unwrap_or_default();
    let mut digits = if number < 36 { String::new() } else { base_36(number / 36) };
    digits.push(digit);
    digits
}
