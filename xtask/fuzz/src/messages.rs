//! What crosses a match's socket, either way, and the codes that people type.

use melonforge_api::groups::is_code;
use melonforge_api::matches::{
    Closing, Command, Drop, Emote, Hello, PROTOCOL, Play, Plays, SHORT_CODE_ALPHABET,
    SHORT_CODE_LENGTH, Update, code_in, link, play_on,
};
use melonforge_game::{Format, Mode};

use crate::online::{CODE, Table};

/// Enough for the first drops to land.
const MOST_WORK: u64 = 20_000;

/// A match in which side 0 may have played for a few seconds.
fn started() -> Table {
    let mut table = Table::new(Mode::Classic, Format::Attack, true);
    (0..2).for_each(|slot| table.connect(slot));
    (0..4).for_each(|_| table.wait(1000, true));
    table
}

pub fn seeds() -> Vec<Vec<u8>> {
    let (code, secret, name) = (CODE.into(), "s".repeat(32), "西瓜".into());
    let commands = [
        Command::Hello(Hello { protocol: PROTOCOL, code, secret, name }),
        Command::Ready(true),
        Command::Play(Play { tick: 90, drops: vec![Drop(5, 640), Drop(90, 9000)], done: false }),
        Command::Hidden(false),
        Command::Emote(Emote::GoodGame),
        Command::Resign,
        Command::Rematch(true),
    ];
    let (mut table, mut updates) = (started(), vec![Update::Pulse, Update::Closing(Closing::Idle)]);
    for command in &commands[1..] {
        table.say(0, command);
        table.judge();
        updates.extend(table.updates(0));
    }
    let texts = commands.iter().map(serde_json::to_string);
    let texts = texts.chain(updates.iter().map(serde_json::to_string)).flatten();
    let codes = [link("http://localhost/", CODE), CODE.to_uppercase(), "wgn-ＺＭ9".into()];
    texts.chain(codes).map(String::into_bytes).collect()
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    check_command(&text) | check_update(&text) | check_code(&text)
}

fn check_command(text: &str) -> bool {
    let hello = Hello::read(text);
    assert!(hello.iter().all(|hello| hello.protocol == PROTOCOL));
    let Ok(command) = serde_json::from_str::<Command>(text) else { return hello.is_ok() };
    assert_eq!(serde_json::from_value(serde_json::json!(command)).ok().as_ref(), Some(&command));
    let mut table = started();
    table.say(0, &command);
    table.say(1, &Command::Resign);
    table.judge();
    true
}

/// A page may have been exported to use a server that misbehaves.
fn check_update(text: &str) -> bool {
    let Ok(update) = serde_json::from_str::<Update>(text) else { return false };
    assert_eq!(serde_json::from_value(serde_json::json!(update)).ok().as_ref(), Some(&update));
    if let Update::Progress(progress) = update {
        let mut plays = Plays::default();
        (0..2).for_each(|side| plays.add(side, &progress.sides[side]));
        play_on(&mut started().boards(), &plays, MOST_WORK);
    }
    true
}

fn check_code(text: &str) -> bool {
    let Some(code) = code_in(text) else { return false };
    assert_eq!(code_in(&code).as_ref(), Some(&code), "a code has one spelling");
    if is_code(&code) {
        assert_eq!(code_in(&link("http://localhost/", &code)), Some(code));
    } else {
        assert_eq!(code.len(), SHORT_CODE_LENGTH);
        assert!(code.bytes().all(|letter| SHORT_CODE_ALPHABET.contains(&letter)));
    }
    true
}
