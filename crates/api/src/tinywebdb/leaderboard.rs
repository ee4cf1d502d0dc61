//! Which rows make the leaderboard, and in what order.

use melonforge_game::Replay;

use super::row::Entry;
use super::verdict::Verdict;
use crate::leaderboards::LEADERBOARD_ROWS;

/// A row on the leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// One that is false, or has yet to be checked, has none. Rows of one game share theirs.
    pub rank: Option<u32>,
    /// The row.
    pub entry: Entry,
}

/// Adds a row to `entries`, which are newest first. Of rows that say the same, the newest stays,
/// so that a copy with an older date cannot age a game off the leaderboard.
pub(super) fn add(entries: &mut Vec<Entry>, entry: Entry) {
    let says_the_same = |other: &Entry| {
        (other.score, &other.name, &other.replay) == (entry.score, &entry.name, &entry.replay)
            && (entry.replay.is_some() || other.at == entry.at)
    };
    match entries.iter().position(says_the_same) {
        Some(place) if entries[place].at >= entry.at => return,
        Some(place) => _ = entries.remove(place),
        None => {}
    }
    entries.insert(entries.partition_point(|other| other.at >= entry.at), entry);
}

/// The latest 20 games that are proved, of `entries` that are newest first.
pub(super) fn verified_games(entries: &[Entry]) -> Vec<&Option<Replay>> {
    let mut games = Vec::new();
    for entry in entries.iter().filter(|entry| standing(entry) == Verdict::Verified) {
        if games.len() < LEADERBOARD_ROWS && !games.contains(&&entry.replay) {
            games.push(&entry.replay);
        }
    }
    games
}

/// Those games by score, and then the latest other rows, in whatever room is left.
///
/// Anyone can copy a true row under another name and an earlier date, so nothing shows whose it is.
/// A game therefore takes one place, with a line for each of its names.
pub(super) fn lines(entries: &[Entry]) -> Vec<Line> {
    let games = verified_games(entries);
    let with = |verdict| entries.iter().filter(move |entry| standing(entry) == verdict);
    let verified = with(Verdict::Verified).filter(|entry| games.contains(&&entry.replay));
    let others = with(Verdict::Unverified).chain(with(Verdict::False));
    let order = |entry: &Entry| (standing(entry), u32::MAX - entry.score, entry.at);
    let mut sorted: Vec<&Entry> = Vec::new();
    for entry in verified.chain(others.take(LEADERBOARD_ROWS - games.len())) {
        sorted.insert(sorted.partition_point(|other| order(other) <= order(entry)), entry);
    }
    numbered(sorted)
}

fn numbered(sorted: Vec<&Entry>) -> Vec<Line> {
    let (mut lines, mut ranks) = (Vec::<Line>::new(), 1..);
    for entry in sorted {
        let same_game = || lines.iter().find(|line| line.entry.replay == entry.replay)?.rank;
        let rank = match entry.verdict {
            Some(Verdict::Verified) => same_game().or_else(|| ranks.next()),
            Some(Verdict::Unverified) => ranks.next(),
            Some(Verdict::False) | None => None,
        };
        lines.push(Line { rank, entry: entry.clone() });
    }
    lines
}

fn standing(entry: &Entry) -> Verdict {
    entry.verdict.unwrap_or(Verdict::Unverified)
}
