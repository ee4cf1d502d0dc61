//! The reply to a TinyWebDB search, and the leaderboard that is made of it.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use melonforge_api::tinywebdb::{
    Account, Client, DEFAULT_PREFIX, Entry, Form, Line, Listing, Verdict, read_leaderboard,
};
use melonforge_api::{BUILT_IN_SHAPES, LEADERBOARD_ROWS, nickname};
use melonforge_game::{Format, Mode, Replay, Ruleset};
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use crate::replay::{golden, opening};

const NOW: i64 = 1_800_000_000_000;
const HOUR: i64 = 3_600_000;

fn account() -> Account {
    let (user, secret) = ("user".into(), "secret".into());
    Account { url: String::new(), user, secret, prefix: DEFAULT_PREFIX.into() }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let proved = golden().zip(1..).flat_map(|(replay, number)| {
        written("Ann's 👩‍👧", number, NOW - i64::from(number), &opening(&replay, 2).to_string())
    });
    // Older games wrote no replay.
    let bare = |n: u32| (format!("dnw_{n}_x"), json!({"n": "it's", "s": n, "t": n}).to_string());
    let mut replies: Vec<Vec<_>> = vec![proved.collect(), (1..=22).map(bare).collect()];
    replies.extend([vec![replies[0][0].clone()], vec![bare(1)]]);
    let reply = |rows| Value::from_iter(rows).to_string().replace('\'', "\\'").into_bytes();
    replies.into_iter().map(reply).collect()
}

/// The tags and values that the page would store.
fn written(name: &str, score: u32, at: i64, replay: &str) -> Vec<(String, String)> {
    let field = |form: &Form, name| form.iter().find(|it| it.0 == name).map(|it| it.1.clone());
    let forms = account().write(name, score, replay, at, score.into());
    forms.iter().filter_map(|form| field(form, "tag").zip(field(form, "value"))).collect()
}

/// Gives one reply to every search, and takes odd scores for true.
struct Reader<'a>(&'a str, Listing);

impl Client for Reader<'_> {
    type Error = ();
    const GARBLED: () = ();

    async fn post(&mut self, _: &Form) -> Result<String, ()> {
        Ok(self.0.into())
    }

    async fn judge(&mut self, _: &Replay, score: u32) -> Verdict {
        if score % 2 == 1 { Verdict::Verified } else { Verdict::False }
    }

    fn show(&mut self, listing: Listing) -> bool {
        self.1 = listing;
        true
    }
}

fn leaderboard(reply: &str, mode: Mode) -> Vec<Line> {
    let (mut reader, account) = (Reader(reply, Listing::default()), account());
    let outcome = pin!(read_leaderboard(
        &account,
        (Ruleset::present(mode, Format::Endless), BUILT_IN_SHAPES),
        NOW,
        &mut reader
    ))
    .poll(&mut Context::from_waker(Waker::noop()));
    if outcome == Poll::Ready(Ok(())) { reader.1.lines } else { Vec::new() }
}

pub fn check(input: &[u8]) -> bool {
    let leaderboards = Mode::ALL.map(|mode| leaderboard(&String::from_utf8_lossy(input), mode));
    for lines in &leaderboards {
        assert!(lines.iter().all(|line| line.rank <= Some(LEADERBOARD_ROWS as u32)));
        assert!(lines.is_sorted_by_key(|line| (line.entry.verdict, u32::MAX - line.entry.score)));
        lines.iter().for_each(|line| check_entry(&line.entry));
    }
    leaderboards.iter().any(|lines| !lines.is_empty())
}

fn check_entry(entry: &Entry) {
    let Entry { name, score, at, replay, verdict } = entry;
    assert!(verdict.is_some());
    assert!((1..=99_999_999).contains(score) && (0..=NOW + HOUR).contains(at));
    assert!((1..=nickname::MAX_CHARACTERS).contains(&name.graphemes(true).count()));
    assert!(!name.contains(char::is_control));
    assert_eq!(&nickname::tidy(name), name);
    if let Some(replay) = replay {
        let reply = Value::from_iter(written(name, *score, *at, &replay.to_string()));
        assert_eq!(leaderboard(&reply.to_string(), replay.ruleset.mode)[0].entry, *entry);
    }
}
