//! Replays: as text, as the bytes behind a valid checksum, and played.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc};
use melonforge_game::board::{HEIGHT, WIDTH};
use melonforge_game::{Game, Mode, Origin, Replay};

/// Read when run, because `cargo package` builds each crate without its neighbours.
const GOLDEN: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/game/tests/golden/rules-1.txt");
/// Time enough to fill the box and lose, when dropping as fast as the rules allow.
pub const MOST_TICKS: u32 = 5_000;
/// `MF` and the length.
const HEADER_CHARACTERS: usize = 6;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The golden games, which between them have each origin, and built-in and custom shapes.
pub fn golden() -> impl Iterator<Item = Replay> {
    let file = std::fs::read_to_string(GOLDEN).expect("the fuzzer runs in a checkout");
    let games = file.lines().filter(|line| !line.starts_with('#'));
    let texts = games.filter_map(|line| line.rsplit(' ').next());
    texts.map(|text| text.parse().expect("it is golden")).collect::<Vec<_>>().into_iter()
}

/// `replay` up to one of its inputs.
pub fn opening(replay: &Replay, inputs: usize) -> Replay {
    let last_tick = replay.inputs[inputs].tick;
    Replay { inputs: replay.inputs[..inputs].to_vec(), last_tick, ..replay.clone() }
}

/// A game that is lost within [`MOST_TICKS`], as no golden one is.
fn hurried(mode: Mode) -> Replay {
    let mut game = Game::new(mode.rules(), Origin::Free { seed: 5 });
    while game.ending().is_none() {
        _ = game.drop_at(WIDTH / 2.0);
        game.step();
    }
    assert!(game.tick() < MOST_TICKS);
    game.replay().expect("it was only played")
}

pub fn seeds() -> Vec<Vec<u8>> {
    let replays = golden().flat_map(|whole| [opening(&whole, 2), opening(&whole, 12), whole]);
    let replays = replays.chain(Mode::ALL.map(hurried));
    let forms = |text: String| {
        let link = format!("> <http://localhost/#replay={text}>\r\n");
        [body_of(&text), link.into_bytes(), text.into_bytes()]
    };
    replays.flat_map(|replay| forms(replay.to_string())).collect()
}

pub fn check(input: &[u8]) -> bool {
    check_text(&String::from_utf8_lossy(input)) | check_body(input)
}

fn check_text(text: &str) -> bool {
    let Ok(replay) = text.parse::<Replay>() else { return false };
    assert_eq!(replay.to_string().parse(), Ok(replay));
    true
}

fn check_body(body: &[u8]) -> bool {
    let sealed = seal(body);
    let Ok(replay) = sealed.parse::<Replay>() else { return false };
    assert_eq!(replay.to_string(), sealed, "a game has one spelling");
    play(&replay);
    true
}

fn play(replay: &Replay) {
    let Ok(mut game) = replay.start() else { return };
    while game.tick() < MOST_TICKS {
        match replay.advance(&mut game, &mut |_| {}) {
            Ok(true) => check_board(&game),
            Ok(false) => return assert_eq!(game.replay().as_ref(), Some(replay)),
            Err(_) => return,
        }
    }
}

/// By its circles, since a fruit's middle may lie outside them all. A NaN is in no range.
pub fn check_board(game: &Game) {
    for circle in game.fruits().flat_map(|(_, body)| body.circles()) {
        let (at, tick) = (circle.centre, game.tick());
        let is_inside = (0.0..=WIDTH).contains(&at.x) && (-10.0 * HEIGHT..=HEIGHT).contains(&at.y);
        assert!(is_inside, "at tick {tick} a fruit is out of the box, at {at:?}");
    }
}

/// The envelope as `docs/formats.md` has it. No mutation of the text would get past its checksum.
pub fn seal(body: &[u8]) -> String {
    let payload = BASE64.encode([body, &CRC.checksum(body).to_le_bytes()].concat());
    let length = BASE64.encode(&(payload.len() as u32).to_be_bytes()[1..]);
    ["MF", &length, &payload].concat()
}

pub fn body_of(text: &str) -> Vec<u8> {
    let mut body = BASE64.decode(&text[HEADER_CHARACTERS..]).expect("the game wrote it");
    body.truncate(body.len() - size_of::<u32>());
    assert_eq!(seal(&body), text, "the envelope has changed");
    body
}
