//! Replay text as people pass it around.

use melonforge_game::{Mode, Policy, Replay, ReplayError};
use proptest::prelude::*;
use std::sync::LazyLock;

use crate::boards::*;

static TEXT: LazyLock<String> =
    LazyLock::new(|| finished(Mode::Classic, Policy::Random, 1).replay().unwrap().to_string());

fn folded(joint: &str) -> String {
    let lines: Vec<_> =
        TEXT.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(joint)
}

#[test]
fn a_replay_is_short_and_url_safe() {
    assert!(TEXT.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    let drops = TEXT.parse::<Replay>().unwrap().inputs.len();
    assert!(TEXT.len() < 30 + 7 * drops, "{} characters for {drops} drops", TEXT.len());
}

#[test]
fn what_editors_mail_and_links_add_is_ignored() {
    let text = &*TEXT;
    for wrapped in [
        format!(" \t\n{text}\r\n\r\n"),
        format!("\u{feff}{text}"),
        format!("\u{a0}{text}\u{200b}\u{3000}"),
        format!("\"{text}\"\n"),
        format!("<https://example.org/game/#replay={text}>"),
        folded("\r\n"),
        folded(" \r\n "),
        folded("=\r\n"),
        format!("> > {}", folded("\n> > ")),
    ] {
        assert_eq!(wrapped.parse::<Replay>().unwrap().to_string(), *text, "{wrapped:?}");
    }
}

#[test]
fn a_link_ends_where_its_replay_says_whatever_follows() {
    let link = |rest: &str| format!("See https://example.org/?from=chat#replay={rest}").parse();
    let whole: Result<Replay, _> = TEXT.parse();
    for tail in
        ["?utm_source=x", "&from=groupmessage", " beat that!", "%20gg", "，快来", "#rd", "A"]
    {
        assert_eq!(link(&format!("{}{tail}", *TEXT)), whole, "{tail}");
    }
    let cut = &TEXT[..TEXT.len() - 40];
    assert_eq!(link(&format!("{cut}?utm_source=x")), Err(ReplayError::Truncated { missing: 40 }));
    assert_eq!(link(&format!("{cut}!{}", "A".repeat(39))), Err(ReplayError::ForeignCharacter('!')));
    assert_eq!(link(&format!("{cut}{}?a=b", "A".repeat(40))), Err(ReplayError::Checksum));
    assert_eq!(link("?a=b"), Err(ReplayError::NotAReplay));
}

#[test]
fn every_truncation_is_called_one() {
    for length in 1..TEXT.len() {
        let error = TEXT[..length].parse::<Replay>().unwrap_err();
        assert!(error.to_string().contains("truncated"), "{length}: {error}");
    }
    assert_eq!(
        TEXT[..TEXT.len() - 9].parse::<Replay>(),
        Err(ReplayError::Truncated { missing: 9 })
    );
}

#[test]
fn every_changed_character_is_called_garbling() {
    for index in 2..TEXT.len() {
        for letter in
            ["A", "z", "!", "é"].into_iter().filter(|&letter| letter != &TEXT[index..=index])
        {
            let error = [&TEXT[..index], letter, &TEXT[index + 1..]]
                .concat()
                .parse::<Replay>()
                .unwrap_err();
            assert!(error.to_string().contains("garbled"), "{index}: {error}");
        }
    }
}

#[test]
fn other_text_is_named_for_what_it_is() {
    assert_eq!(" \n".parse::<Replay>(), Err(ReplayError::Empty));
    assert_eq!("{\"score\": 9}".parse::<Replay>(), Err(ReplayError::NotAReplay));
    assert_eq!(
        format!("{}\nBye", *TEXT).parse::<Replay>(),
        Err(ReplayError::ExtraText { extra: 3 })
    );
}

#[test]
fn text_over_256_kb_is_refused() {
    let padded =
        |size: usize| format!("{}{}", *TEXT, " ".repeat(size - TEXT.len())).parse::<Replay>();
    assert!(padded(256 * 1024).is_ok());
    assert_eq!(padded(256 * 1024 + 1), Err(ReplayError::TooLarge));
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn made_up_text_is_refused_without_a_panic(text in "(#replay=)?(MF(AAA)?)?([A-Za-z0-9_-]{0,40}|\\PC{0,12})") {
        prop_assert!(text.parse::<Replay>().is_err());
    }
}
