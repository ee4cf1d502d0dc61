//! The reply to a TinyWebDB search, and the board that is made of it.

use melonforge_api::tinywebdb::{Account, DEFAULT_PREFIX, Entry, recent};
use melonforge_api::{BOARD_ROWS, BUILT_IN_SHAPES, nickname};
use melonforge_game::Mode;
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use crate::replay::{golden, opening};

const NOW: i64 = 1_800_000_000_000;
const MINUTE: i64 = 60_000;

fn account() -> Account {
    let (user, secret) = ("user".into(), "secret".into());
    Account { url: String::new(), user, secret, prefix: DEFAULT_PREFIX.into() }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let tag = |number: u32| account().new_tag(NOW, number.into());
    let proved = golden().zip(1..).map(|(replay, number)| {
        let replay = opening(&replay, 2).to_string();
        (tag(number), written("Ann 👩‍👧", number, NOW - i64::from(number), &replay))
    });
    // Older games wrote no replay.
    let bare = |number| (tag(number), json!({"n": "名", "s": number, "t": number}).to_string());
    let mut replies: Vec<Vec<_>> = vec![proved.collect(), (1..=22).map(bare).collect()];
    replies.extend([vec![replies[0][0].clone()], vec![bare(1)]]);
    replies.into_iter().map(|rows| Value::from_iter(rows).to_string().into_bytes()).collect()
}

/// What the page would store.
fn written(name: &str, score: u32, at: i64, replay: &str) -> String {
    let mut form = account().write("", name, score, at, replay).into_iter();
    form.find(|(field, _)| *field == "value").expect("a write has a value").1
}

pub fn check(input: &[u8]) -> bool {
    let Some(entries) = account().read(&String::from_utf8_lossy(input), NOW) else { return false };
    entries.iter().for_each(check_entry);
    for mode in Mode::ALL {
        let board = recent(entries.clone(), mode, BUILT_IN_SHAPES);
        assert!(board.len() <= BOARD_ROWS && board.iter().all(|row| entries.contains(row)));
        assert!(board.is_sorted_by(|above, below| above.score >= below.score));
        assert_eq!(recent(board.clone(), mode, BUILT_IN_SHAPES), board);
    }
    !entries.is_empty()
}

fn check_entry(entry: &Entry) {
    let Entry { tag, name, score, at, replay } = entry;
    assert!(tag.starts_with(DEFAULT_PREFIX));
    assert!((1..=99_999_999).contains(score) && (0..=NOW + MINUTE).contains(at));
    assert!((1..=nickname::MAX_CHARACTERS).contains(&name.graphemes(true).count()));
    assert!(!name.contains(char::is_control));
    assert_eq!(&nickname::tidy(name), name);
    if let Some(replay) = replay {
        let reply = json!({ tag: written(name, *score, *at, &replay.to_string()) });
        assert_eq!(account().read(&reply.to_string(), NOW), Some(vec![entry.clone()]));
    }
}
