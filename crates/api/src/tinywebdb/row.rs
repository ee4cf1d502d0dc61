//! One game as a value that the service leaves whole, and back.

use melonforge_game::{Format, MAX_REPLAY_BYTES, Mode, Replay, Ruleset};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::reply::Page;
use super::verdict::Verdict;
use crate::leaderboard_id::shapes_id;
use crate::nickname;

/// A row may be this many ms ahead of the reader's clock, since no two clocks agree.
pub(super) const CLOCK_SLACK: i64 = 3_600_000;
const MAX_SCORE: u32 = 99_999_999;
/// How much of a replay goes in one value. With the longest name, that is under the 10,000
/// characters that are known to survive.
const PART_LENGTH: usize = 7_500;

/// What is stored under a row's tag.
#[derive(Serialize, Deserialize)]
struct Value {
    /// The name, with look-alikes for what the service would mangle. Other games read this one.
    n: String,
    s: u32,
    t: i64,
    r: Option<String>,
    /// The exact name, percent-encoded, if `n` is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    e: Option<String>,
    /// How many more parts the replay has.
    #[serde(skip_serializing_if = "Option::is_none")]
    p: Option<usize>,
}

/// A well-formed row. Its score is only a claim.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The writer's nickname, tidied.
    pub name: String,
    /// The score that it claims.
    pub score: u32,
    /// When it was written, in ms since 1970 by the writer's clock.
    pub at: i64,
    /// Rows from older games have none.
    pub replay: Option<Replay>,
    /// `None` until its replay has been played.
    pub verdict: Option<Verdict>,
}

/// A row as it was found, which may hold only the start of its replay.
pub(super) struct Row {
    /// Its tag without the prefix.
    id: String,
    value: Value,
}

/// The row's value, and the further parts of its replay.
pub(super) fn encode<'a>(
    name: &str,
    score: u32,
    at: i64,
    replay: &'a str,
) -> (String, Vec<&'a str>) {
    let mut parts = replay.as_bytes().chunks(PART_LENGTH).flat_map(str::from_utf8);
    let (first, rest): (_, Vec<_>) = (parts.next(), parts.collect());
    let name = nickname::tidy(name);
    let safe: String = name.chars().map(look_alike).collect();
    let exact = (safe != name).then(|| utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string());
    let more = Some(rest.len()).filter(|&count| count > 0);
    let value = Value { n: safe, s: score, t: at, r: first.map(Into::into), e: exact, p: more };
    (serde_json::to_string(&value).expect("a row is plain data"), rest)
}

fn look_alike(character: char) -> char {
    match character {
        '\'' => '’',
        '"' => '”',
        '\\' => '＼',
        other => other,
    }
}

/// It lacks the leaderboard's prefix, so that searches for rows do not find it.
pub(super) fn part_tag(id: &str, number: usize) -> String {
    format!("{id}.{number}")
}

impl Row {
    pub fn parse(id: &str, text: &str, now: i64) -> Option<Self> {
        let value = serde_json::from_str(text).ok().or_else(|| with_bare_quotes(text))?;
        let Value { s: score, t: at, p: more, .. } = value;
        let is_sensible = (1..=MAX_SCORE).contains(&score)
            && (0..=now + CLOCK_SLACK).contains(&at)
            && more.unwrap_or(0) <= MAX_REPLAY_BYTES / PART_LENGTH;
        is_sensible.then(|| Self { id: id.into(), value })
    }

    pub fn at(&self) -> i64 {
        self.value.t
    }

    /// What to search for to find the rest of its replay, if there is any.
    pub fn missing_parts(&self) -> Option<String> {
        self.value.p.map(|_| [&self.id, "."].concat())
    }

    /// `None` if its replay is unreadable or incomplete, or it belongs on another leaderboard.
    pub fn into_entry(self, parts: &Page, ruleset: Ruleset, shapes: &str) -> Option<Entry> {
        let Value { n: name, s: score, t: at, r: mut text, e: exact, p: more } = self.value;
        for number in 1..=more.unwrap_or(0) {
            let wanted = part_tag(&self.id, number);
            text.as_mut()?.push_str(&parts.iter().find(|(tag, _)| *tag == wanted)?.1);
        }
        let replay: Option<Replay> = text.map(|text| text.parse()).transpose().ok()?;
        let is_for_older_games = (ruleset.mode, ruleset.format) == (Mode::Tumble, Format::Endless);
        let belongs = replay.as_ref().map_or(is_for_older_games, |replay| {
            replay.ruleset == ruleset && shapes_id(ruleset.mode, replay.shapes.as_ref()) == shapes
        });
        let name =
            exact.map_or(name, |exact| percent_decode_str(&exact).decode_utf8_lossy().into());
        let verdict = replay.is_none().then_some(Verdict::Unverified);
        belongs.then(|| Entry { name: nickname::tidy(&name), score, at, replay, verdict })
    }
}

/// Other games write a `"` in a name as `\"`, and the service drops the backslash.
fn with_bare_quotes(text: &str) -> Option<Value> {
    let (name, rest) = text.strip_prefix(r#"{"n":""#)?.rsplit_once(r#"","s":"#)?;
    let value = serde_json::from_str(&[r#"{"n":"","s":"#, rest].concat()).ok()?;
    Some(Value { n: name.into(), ..value })
}
