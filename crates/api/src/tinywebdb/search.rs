//! Finds a leaderboard's latest games, although the service answers in no dependable order.
//!
//! A tag is the prefix and then the time in base 36, so a search for its first digits is a search for
//! a span of time: 25 days with two digits, 17 hours with three, 28 minutes with four. A reply that is
//! not full holds the whole span, whatever its order. Spans are read from the newest back, and one
//! that is too full is split into its 36 shorter ones, until 20 games are proved.

use std::ops::RangeInclusive;

use melonforge_game::{Replay, Ruleset};

use super::account::{Account, Form, PAGE_SIZE, base_36};
use super::leaderboard::{self, Line};
use super::reply::{self, Page};
use super::row::{CLOCK_SLACK, Entry, Row};
use super::verdict::Verdict;
use crate::leaderboards::LEADERBOARD_ROWS;

/// How many digits a time has, until 2059.
const DIGITS: usize = 8;
/// The first digit of the times in 2019, before any game wrote such rows.
const OLDEST_DIGIT: u32 = 20;
const MOST_REQUESTS: usize = 100;
/// Once there are rows enough, but too few of them proved, older ones get this many more requests.
const LOOK_BACK: usize = 10;
/// The same once this many rows have been passed, of whatever leaderboard.
const MANY_ROWS: usize = 300;

/// What reading a leaderboard needs from the outside.
#[expect(async_fn_in_trait, reason = "it is used on one thread")]
pub trait Client {
    /// Why there is no leaderboard.
    type Error;
    /// A reply that came, but is not the result of a search.
    const GARBLED: Self::Error;

    /// The body of the service's reply, decoded as text.
    async fn post(&mut self, form: &Form) -> Result<String, Self::Error>;
    /// What [`judge`](super::judge) says, wherever that runs.
    async fn judge(&mut self, replay: &Replay, score: u32) -> Verdict;
    /// Is given each state of the leaderboard, and says whether more are wanted.
    fn show(&mut self, listing: Listing) -> bool;
}

/// A leaderboard, as far as it has been read and checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// Best first.
    pub lines: Vec<Line>,
    /// Whether the search gave up before it had found the latest 20 rows.
    pub is_partial: bool,
}

/// Reads the leaderboard of one ruleset and set of shapes, and shows it to `client` as it grows.
pub async fn read_leaderboard<C: Client>(
    account: &Account,
    (ruleset, shapes): (Ruleset, &str),
    now: i64,
    client: &mut C,
) -> Result<(), C::Error> {
    let mut search = Search {
        account,
        ruleset,
        shapes,
        now,
        client,
        newest: base_36((now + CLOCK_SLACK).unsigned_abs()),
        requests_left: MOST_REQUESTS,
        pages_add_up: true,
        read_since: i64::MAX,
        ids: Vec::new(),
        entries: Vec::new(),
        long_rows: Vec::new(),
    };
    match search.run().await {
        Err(Stop::Failed(error)) => Err(error),
        _ => Ok(()),
    }
}

enum Stop<E> {
    Done,
    OutOfRequests,
    Failed(E),
}

type Step<T, C> = Result<T, Stop<<C as Client>::Error>>;

struct Search<'a, C> {
    account: &'a Account,
    ruleset: Ruleset,
    shapes: &'a str,
    now: i64,
    client: &'a mut C,
    /// The latest time that a row may have, in base 36.
    newest: String,
    requests_left: usize,
    /// False once two pages of one search have overlapped.
    pages_add_up: bool,
    /// Every row from this moment on has been seen.
    read_since: i64,
    /// The tags that have been seen, without the prefix, in order.
    ids: Vec<String>,
    /// This leaderboard's rows among them, newest first.
    entries: Vec<Entry>,
    /// Rows whose replays go on under other tags.
    long_rows: Vec<Row>,
}

impl<C: Client> Search<'_, C> {
    async fn run(&mut self) -> Step<(), C> {
        let is_partial = match self.read_span("").await {
            Ok(()) => false,
            Err(Stop::OutOfRequests) => self.settled().len() < LEADERBOARD_ROWS,
            Err(stop) => return Err(stop),
        };
        self.read_since = 0;
        self.check_rows(is_partial).await?;
        self.show(is_partial)
    }

    /// Reads the rows whose times begin with `span`, newest first.
    async fn read_span(&mut self, span: &str) -> Step<(), C> {
        let is_known_full = self.ids_in(span).count() >= PAGE_SIZE;
        let mut first = if is_known_full { None } else { Some(self.fetch(span, 0).await?) };
        if first.as_ref().is_some_and(|tags| tags.len() < PAGE_SIZE) || span.len() == DIGITS {
            return self.finish_span(span).await;
        }
        // A leaderboard that is in use has all that is wanted in its last two spans.
        let present = next_digit(&base_36(self.now.unsigned_abs()), span);
        let (oldest, newest) = self.digits(span).into_inner();
        let lull = present.map_or(Some(newest), |digit| digit.checked_sub(2));
        for digit in (oldest..=newest).rev() {
            if Some(digit) == lull && self.read_pages(span, digit, first.take()).await? {
                return self.finish_span(span).await;
            }
            let shorter = format!("{span}{}", base_36(digit.into()));
            Box::pin(self.read_span(&shorter)).await?;
        }
        Ok(())
    }

    /// Reads a full span page by page, if that is cheaper than splitting it from `digit` down.
    /// True if the pages added up to all of it, which they do only if the service kept its order.
    async fn read_pages(
        &mut self,
        span: &str,
        digit: u32,
        first: Option<Vec<String>>,
    ) -> Step<bool, C> {
        let most = self.cost_of_splitting(span, digit).min(self.requests_left.saturating_sub(1));
        if !self.pages_add_up || most < 3 || self.fetch(span, most).await?.len() == PAGE_SIZE {
            return Ok(false);
        }
        let (next, mut tags) = (usize::from(first.is_some()), first.unwrap_or_default());
        for page in next..=most {
            let more = self.fetch(span, page).await?;
            self.pages_add_up = !more.iter().any(|tag| tags.contains(tag));
            if !self.pages_add_up || more.len() < PAGE_SIZE {
                return Ok(self.pages_add_up);
            }
            tags.extend(more);
        }
        Ok(false)
    }

    /// About how many requests would find nothing of use, to judge by the rows seen so far.
    fn cost_of_splitting(&self, span: &str, from: u32) -> usize {
        let digits = *self.digits(span).start()..=from;
        let seen = || self.ids_in(span).filter_map(|id| next_digit(id, span));
        let latest = seen().filter(|digit| digits.contains(digit)).max();
        let empty = (from - latest.unwrap_or(*digits.start())) as usize;
        let with_replays = self.entries.iter().filter(|entry| entry.replay.is_some()).count();
        let is_sparse = seen().min() != seen().max() && with_replays * 5 < self.ids.len();
        if is_sparse { empty.max(LOOK_BACK - 2) } else { empty }
    }

    /// Those that can follow `span` in a time.
    fn digits(&self, span: &str) -> RangeInclusive<u32> {
        let last = next_digit(&self.newest, span).unwrap_or(35);
        (if span.is_empty() { OLDEST_DIGIT.min(last) } else { 0 })..=last
    }

    fn ids_in(&self, span: &str) -> impl Iterator<Item = &String> {
        self.ids.iter().filter(move |id| id.starts_with(span))
    }

    async fn finish_span(&mut self, span: &str) -> Step<(), C> {
        let start = i64::from_str_radix(span, 36).unwrap_or(0);
        self.read_since = start * 36i64.pow((DIGITS - span.len()) as u32);
        self.join_long_rows().await?;
        self.check_rows(false).await?;
        if leaderboard::verified_games(self.settled()).len() == LEADERBOARD_ROWS {
            return self.show(false).and(Err(Stop::Done));
        }
        let passed = self.ids.iter().filter(|id| id.as_str() >= span).count();
        if self.settled().len() >= LEADERBOARD_ROWS || passed >= MANY_ROWS {
            self.requests_left = self.requests_left.min(LOOK_BACK);
        }
        Ok(())
    }

    /// The rows than which no unseen one is newer.
    fn settled(&self) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.at >= self.read_since)]
    }

    /// Plays their replays, newest first, until 20 games are proved.
    async fn check_rows(&mut self, is_partial: bool) -> Step<(), C> {
        for place in 0..self.settled().len() {
            let Entry { replay: Some(replay), score, verdict: None, .. } = &self.entries[place]
            else {
                continue;
            };
            let games = leaderboard::verified_games(&self.entries[..place]);
            if games.len() < LEADERBOARD_ROWS || games.contains(&&self.entries[place].replay) {
                let (replay, score) = (replay.clone(), *score);
                self.show(is_partial)?;
                self.entries[place].verdict = Some(self.client.judge(&replay, score).await);
            }
        }
        Ok(())
    }

    /// Fetches the rest of each long replay that may be on the leaderboard, newest first.
    async fn join_long_rows(&mut self) -> Step<(), C> {
        while let Some(row) = self.long_rows.pop_if(|row| row.at() >= self.read_since) {
            self.check_rows(false).await?;
            let newer = self.entries.partition_point(|entry| entry.at > row.at());
            if leaderboard::verified_games(&self.entries[..newer]).len() == LEADERBOARD_ROWS {
                break;
            }
            let parts = self.ask(&row.missing_parts().unwrap_or_default(), 0).await?;
            self.take_row(row, &parts);
        }
        Ok(())
    }

    fn show(&mut self, is_partial: bool) -> Step<(), C> {
        let listing = Listing { lines: leaderboard::lines(self.settled()), is_partial };
        if self.client.show(listing) { Ok(()) } else { Err(Stop::Done) }
    }

    /// Takes one page of a span in, and gives its tags.
    async fn fetch(&mut self, span: &str, page: usize) -> Step<Vec<String>, C> {
        let found = self.ask(&[&self.account.prefix, span].concat(), page).await?;
        found.iter().for_each(|(tag, value)| self.take_tag(tag, value));
        Ok(found.into_iter().map(|(tag, _)| tag).collect())
    }

    async fn ask(&mut self, text: &str, page: usize) -> Step<Page, C> {
        self.requests_left = self.requests_left.checked_sub(1).ok_or(Stop::OutOfRequests)?;
        let reply = self.client.post(&self.account.search(text, page)).await;
        reply::found(&reply.map_err(Stop::Failed)?, text).ok_or(Stop::Failed(C::GARBLED))
    }

    fn take_tag(&mut self, tag: &str, value: &str) {
        let Some(id) = tag.strip_prefix(&self.account.prefix).filter(|id| is_id(id)) else {
            return;
        };
        let Err(place) = self.ids.binary_search_by(|other| other.as_str().cmp(id)) else { return };
        self.ids.insert(place, id.into());
        match Row::parse(id, value, self.now) {
            Some(row) if row.missing_parts().is_some() => {
                let place = self.long_rows.partition_point(|other| other.at() <= row.at());
                self.long_rows.insert(place, row);
            }
            Some(row) => self.take_row(row, &Page::new()),
            None => {}
        }
    }

    fn take_row(&mut self, row: Row, parts: &Page) {
        if let Some(entry) = row.into_entry(parts, self.ruleset, self.shapes) {
            leaderboard::add(&mut self.entries, entry);
        }
    }
}

/// The digit that follows `span` in a time that is within it.
fn next_digit(time: &str, span: &str) -> Option<u32> {
    time.strip_prefix(span)?.chars().next()?.to_digit(36)
}

/// The prefix `dnw_` also begins the tags of the leaderboards `dnw_2_` and `dnw_pets`. The last shows
/// in a time with too many digits.
fn is_id(text: &str) -> bool {
    let (time, random) = text.split_once('_').unwrap_or_default();
    !random.contains('_') && time.len() <= DIGITS
}
