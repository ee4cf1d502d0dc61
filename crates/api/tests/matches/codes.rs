//! Finding a match's code in what people type and paste.

use melonforge_api::groups::is_code;
use melonforge_api::matches::{code_in, group_tag, link, rematch_code};

use crate::table::CODE;

#[test]
fn a_long_code_is_found_alone_or_in_a_link_as_chats_leave_it() {
    let link = link("https://example.org/melon/", CODE);
    assert_eq!(link, format!("https://example.org/melon/?match={CODE}"));
    for text in [
        CODE.into(),
        format!("  {}\n", CODE.to_uppercase()),
        format!("{link}&from=chat"),
        format!("Play me! {link}，快来"),
        format!("<{link}>."),
        format!("https://example.org/?group=fedcba9876543210fedcba98&match={CODE}#top"),
        link,
    ] {
        assert_eq!(code_in(&text).as_deref(), Some(CODE), "{text}");
    }
}

#[test]
fn a_short_code_is_found_however_it_is_typed() {
    for text in [
        "AB3XY7",
        "ab3xy7",
        " ab3 xy7\n",
        "AB3-XY7",
        "ＡＢ３ｘｙ７",
        "ab3\u{3000}xy7",
        "ａｂ３－ｘｙ７",
    ] {
        assert_eq!(code_in(text).as_deref(), Some("AB3XY7"), "{text}");
    }
}

#[test]
fn anything_else_is_no_code() {
    let longer = format!("{CODE}8");
    let groups_link = format!("https://example.org/?group={CODE}");
    for text in
        ["", "AB3XY", "AB3XY77", "AB3XY0", "西瓜", "?match=", &CODE[1..], &longer, &groups_link]
    {
        assert_eq!(code_in(text), None, "{text}");
    }
}

/// Pages and servers of different releases must agree on these.
#[test]
fn derived_codes_never_change() {
    assert_eq!(
        [group_tag(CODE), rematch_code(CODE)],
        ["116bb11f7e096765bf701d95", "2e1aaf97d03c5b70a8aa60f2"]
    );
    assert!(is_code(&rematch_code(CODE)));
}
