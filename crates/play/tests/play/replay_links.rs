//! The name that may follow a replay in a link.

use melonforge_play::replay_link::{name_in, with_name};

use crate::browser::game;

#[test]
fn a_link_gives_back_its_replay_and_its_name_from_the_middle_of_a_message() {
    let replay = game(1, 3);
    for name in ["", "Ann", "西瓜 🍉", "a&by=b #?/+", "~~~???"] {
        let part = with_name(&replay.to_string(), name);
        assert!(part.chars().all(|it| it.is_ascii_alphanumeric() || "-_&=".contains(it)), "{part}");
        let message = format!("Beat this (https://example.org/#replay={part}).");
        assert_eq!((message.parse(), name_in(&message)), (Ok(replay.clone()), name.into()));
    }
    assert_eq!(with_name("MF", ""), "MF");
}

#[test]
fn a_name_that_is_cut_or_is_no_text_is_none() {
    assert_eq!(name_in("MF&by=QW5u"), "Ann");
    assert_eq!(name_in(&with_name("MF", &"🍉".repeat(999))).len(), 512, "a replay holds no more");
    for link in ["MF&by=", "MF&by=QW5uQ", "MF&by=_w", "MF&by=%20QW5u"] {
        assert_eq!(name_in(link), "", "{link}");
    }
}
