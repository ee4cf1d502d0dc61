//! A TinyWebDB account. What its rows mean is in `melonforge_api::tinywebdb`.

use melonforge_api::tinywebdb::{Account, Entry, Form, PAGES, Verdict, recent};
use melonforge_game::PlayerId;
use serde::de::IgnoredAny;

use super::exchange::{READ_PATIENCE, READ_PAUSE, WRITE_PAUSE, exchange};
use super::{Choice, Failure, Line, Listing, Proof, Source, referee};
use crate::browser::http::{self, Request};
use crate::browser::{random, time};

pub async fn write(account: &Account, name: &str, score: u32, replay: &str) -> Result<(), Failure> {
    let now = time::now() as i64;
    let form = account.write(&account.new_tag(now, random::nonce()), name, score, now, replay);
    let reply = post(account, &form, WRITE_PAUSE).await?;
    // A hotel's sign-in page also comes with a 200, and must not pass for a receipt.
    match reply.trim_start_matches('\u{feff}').trim() {
        "" => Ok(()),
        reply => serde_json::from_str(reply).map(|IgnoredAny| ()).map_err(|_| Failure::Garbled),
    }
}

/// The latest rows of a board, by the scores that they claim.
pub async fn read(account: &Account, choice: &Choice) -> Result<Vec<Entry>, Failure> {
    let mut entries = Vec::new();
    for first in PAGES {
        let reply = post(account, &account.search(first), READ_PAUSE).await;
        let read = |reply: String| account.read(&reply, time::now() as i64).ok_or(Failure::Garbled);
        match reply.and_then(read) {
            Ok(page) => entries.extend(page),
            // The newest rows are said to be on the first page, so it is worth showing alone.
            Err(_) if first != PAGES[0] => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(recent(entries, choice.mode, &choice.shapes))
}

/// Those rows with the verdicts so far. False ones sink to the bottom and take no rank.
pub fn listing(entries: &[Entry], player: PlayerId) -> Listing {
    let (mut lines, mut false_lines) = (Vec::new(), Vec::new());
    let is_own = |entry: &&Entry| {
        let run = entry.replay.as_ref().and_then(|replay| replay.origin.run());
        run.is_some_and(|(owner, _)| owner == player)
    };
    let own = entries.iter().filter(is_own).max_by_key(|entry| entry.at);
    for entry in entries {
        let mut line = Line {
            rank: None,
            name: entry.name.clone(),
            score: entry.score,
            at: entry.at,
            own: own.is_some_and(|own| own.tag == entry.tag),
            game: entry.replay.as_ref().map_or(Source::Nowhere, |r| Source::Here(r.to_string())),
            proof: referee::verdict(entry).map_or(Proof::Checking, Proof::Checked),
        };
        if line.proof == Proof::Checked(Verdict::False) {
            false_lines.push(line);
        } else {
            line.rank = Some(lines.len() as u32 + 1);
            lines.push(line);
        }
    }
    lines.append(&mut false_lines);
    Listing { lines, ..Listing::default() }
}

/// A form with no other header is a request that needs no CORS preflight.
async fn post(account: &Account, form: &Form, pause: i32) -> Result<String, Failure> {
    let body = Some(("application/x-www-form-urlencoded", &*http::form(form)));
    let (url, patience) = (&account.url, READ_PATIENCE);
    exchange(&Request { method: "POST", url, secret: None, key: None, body, patience }, pause).await
}
