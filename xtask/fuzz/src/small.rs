//! The small parsers of links, names, codes and files' first bytes.

use std::sync::LazyLock;

use melonforge_api::{LeaderboardId, Scope, Window, groups, nickname, page, played_on, time};
use melonforge_game::{Challenge, Contestant, Format, Recording, Ruleset};
use melonforge_play::practice::{Line, Seeker, marks};
use melonforge_play::replay_link;
use melonforge_skin::{Chunk, Kind, MAX_NAME_CHARS, Upright, name_from_file, tidy_name};
use unicode_segmentation::UnicodeSegmentation;

use crate::choice::{Parser, texts};
use crate::online::CODE;
use crate::replay::{check_board, golden, opening};

pub const PARSERS: [Parser; 9] = [
    (|| texts(&["Ann 西瓜", " 👩🏽‍❤️‍💋‍👨🏿🇨🇳\u{202e}e\u{301}\u{600}", "03 - Mimi.png"]), check_names),
    (|| texts(&["&by=QW5uIOilv-eTnA", "&by=Qm8).", "?from=timeline"]), check_replay_link),
    (|| texts(&["0.0.0", "0.80.300.80.9000.160.20000", "0.0.0.0.0"]), check_line),
    (|| texts(&["3.120.9000.12000", "1.0.640.641.7.900.26000.700"]), check_marks),
    (|| texts(&[CODE, " 0123456789ABCDEF01234567，快来"]), check_group_code),
    (|| texts(&["classic/1/built-in", "tumble-sprint-1/1/group-7-round-2"]), check_board_key),
    (|| texts(&["20848", "2027-01-30"]), check_day),
    (picture_heads, check_picture_head),
    (|| texts(&["\0asm\x01\0\0\0"]), check_base91),
];

/// What the links hold and the lines start from: the first two drops of a golden game.
static RECORDING: LazyLock<Recording> = LazyLock::new(|| {
    Recording::Game(opening(&golden().next().expect("there are golden games"), 2).into())
});

fn check_names(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let (name, title) = (nickname::tidy(&text), groups::tidy_title(&text));
    assert_eq!((&nickname::tidy(&name), &groups::tidy_title(&title)), (&name, &title));
    for (line, most) in [(&name, nickname::MAX_CHARACTERS), (&title, groups::MAX_TITLE_CHARACTERS)]
    {
        assert!((1..=most).contains(&line.graphemes(true).count()));
        assert!(!line.contains(char::is_control) && !line.chars().all(nickname::is_blank));
    }
    for of_tier in [tidy_name(&text), name_from_file(&text)] {
        assert!(of_tier.chars().count() <= MAX_NAME_CHARS && tidy_name(&of_tier) == of_tier);
    }
    true
}

/// The input is what follows the replay.
fn check_replay_link(input: &[u8]) -> bool {
    let (tail, start) = (String::from_utf8_lossy(input), "http://localhost/#replay=");
    let link = format!("{start}{}{tail}", *RECORDING);
    assert!(link.parse::<Recording>().as_ref() == Ok(&RECORDING) || tail.contains('#'));
    let name = replay_link::name_in(&link);
    let shared = [start, &replay_link::with_name(&RECORDING.to_string(), &name)].concat();
    assert_eq!(
        (shared.parse().as_ref(), replay_link::name_in(&shared)),
        (Ok(&*RECORDING), name.clone())
    );
    let (ghost, _) = RECORDING.game_to_beat(&RECORDING.start().expect("it is golden"));
    let players = [String::new(), name].map(Contestant::Person);
    let challenge = Challenge { ghost, players, inputs: Vec::new(), last_tick: 0 };
    let named = Recording::Challenge(challenge.into());
    assert_eq!(named.to_string().parse(), Ok(named), "a challenge can hold the name");
    true
}

fn check_line(input: &[u8]) -> bool {
    let Some(line) = Line::parse(&String::from_utf8_lossy(input)) else { return false };
    assert_eq!(Line::parse(&line.to_string()).as_ref(), Some(&line));
    let undone = line.undone(RECORDING.inputs(0));
    let Some(mut seeker) = sought(line) else { return true };
    check_board(seeker.game());
    assert_eq!(seeker.game().replay(), None, "practice has no replay");
    let Some(undone) = undone else { return true };
    seeker.go_to(undone.clone());
    let afresh = sought(undone).expect("a line's start can be played, if all of it can");
    assert_eq!(seeker.play_turn(&|| 0.0), Ok(None));
    assert_eq!(seeker.game().summary(), afresh.game().summary(), "bookmarks change nothing");
    true
}

/// The clock stands still, so one turn is enough.
fn sought(line: Line) -> Option<Seeker> {
    let mut seeker = Seeker::new(RECORDING.clone(), line).ok()?;
    seeker.play_turn(&|| 0.0).ok().map(|_| seeker)
}

fn check_marks(input: &[u8]) -> bool {
    let read = marks::parse(&String::from_utf8_lossy(input));
    assert_eq!(marks::parse(&marks::text(&read)), read);
    !read.is_empty()
}

fn check_group_code(input: &[u8]) -> bool {
    let code = groups::code_in(&String::from_utf8_lossy(input));
    assert_eq!(groups::code_in(&code.to_uppercase()), code, "a code has one spelling");
    let link = url::Url::parse(&groups::link("http://localhost/", &code)).expect("it is a link");
    assert!(link.query_pairs().eq([(groups::PARAMETER.into(), code.as_str().into())]));
    !code.is_empty()
}

fn check_board_key(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let Some((mode, format)) = played_on(&text) else { return false };
    let key = |format| {
        let (ruleset, scope) = (Ruleset::present(mode, format), Scope::of_shapes(&text));
        LeaderboardId { ruleset, scope, window: Window::All }.key()
    };
    assert_eq!(played_on(&key(format)), Some((mode, format)), "no skin's id changes the rules");
    assert_ne!(key(Format::Endless), key(Format::Sprint));
    true
}

fn check_day(input: &[u8]) -> bool {
    let Some(day) = time::day_named(&String::from_utf8_lossy(input)) else { return false };
    assert_eq!(time::day_named(&day.to_string()), Some(day));
    let deadline = time::daily_deadline(day);
    assert!(time::daily_is_open(day, deadline - 1) && !time::daily_is_open(day, deadline));
    assert_eq!(time::last_closed_day(deadline), day);
    true
}

/// A PNG and a WebP with each orientation, in each byte order, and the other types' marks.
fn picture_heads() -> Vec<Vec<u8>> {
    let oriented = (1..=8).flat_map(|tag| {
        let big: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\0tEXtcrc!\0\0\0\x1aeXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let little: &[u8] = b"RIFF\0\0\0\0WEBPEXIF\x20\0\0\0Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
        [big, little].map(|start| [start, &[tag], &[0; 10]].concat())
    });
    oriented.chain(texts(&["<!-- a --><svg/>", "\0\0\0\x18ftypheic", "GIF89a"])).collect()
}

/// Looks for EXIF data as the page does.
fn check_picture_head(file: &[u8]) -> bool {
    let Some(kind) = Kind::of(file) else { return false };
    let mut rest = Chunk::first(kind).and_then(|start| file.get(start as usize..));
    while let Some((bytes, chunk)) = rest.and_then(|it| Some((it, Chunk::of(kind, it)?))) {
        assert!(chunk.length >= Chunk::HEAD + chunk.contents, "the next chunk is further on");
        if chunk.is_exif {
            check_upright(Upright::of_exif(&bytes[Chunk::HEAD as usize..]));
        }
        rest = bytes.get(chunk.length as usize..);
    }
    true
}

fn check_upright(upright: Upright) {
    let (point, [x, y]) = ([0.125, 0.25], upright.point([0.125, 0.25]));
    assert!(upright.turns < 4);
    assert_eq!(upright.reversed().point([x, y]), point);
    assert_eq!(upright.turned(1).point(point), [1.0 - y, x]);
}

/// Reads the digits back by their description: all of visible ASCII that an attribute can hold.
fn check_base91(bytes: &[u8]) -> bool {
    let digits: Vec<_> = (b'!'..=b'~').filter(|digit| !b"\"&<".contains(digit)).collect();
    let value = |digit: &u8| digits.binary_search(digit).expect("it is one of the 91");
    let address = page::embedded("page.wasm", bytes);
    let pairs = address.strip_prefix("base91:").expect("it is not text").as_bytes().chunks(2);
    let bits = pairs.flat_map(|pair| {
        let (number, count) =
            (value(&pair[0]) + 91 * pair.get(1).map_or(0, value), 7 * pair.len() - 1);
        (0..count).map(move |bit| (number >> bit) as u8 & 1)
    });
    let bits: Vec<_> = bits.collect();
    let read = bits.chunks_exact(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum << 1 | bit));
    assert!(read.eq(bytes.iter().copied()));
    true
}
