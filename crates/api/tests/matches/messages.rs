//! What goes over the wire. A failure here means that `PROTOCOL` must rise.

use melonforge_api::matches::{Closing, Command, Emote, Hello, PROTOCOL, Update};
use serde_json::json;

use crate::table::*;

#[test]
fn commands_and_updates_are_spelt_as_in_protocol_1() {
    let commands = [
        Command::Ready(true),
        play(60, &[30]),
        Command::Hidden(false),
        Command::Emote(Emote::GoodGame),
        Command::Resign,
        Command::Rematch(true),
    ];
    let play = json!({ "play": { "tick": 60, "drops": [[30, 13440]], "done": false } });
    assert_eq!(
        json!(commands),
        json!([{ "ready": true }, play, { "hidden": false }, { "emote": "goodGame" }, "resign", { "rematch": true }])
    );
    let progress = Update::Progress(Table::playing().progress());
    let side = json!({ "tick": 0, "drops": [], "done": false });
    assert_eq!(
        json!([progress, Update::Pulse, Update::Closing(Closing::OtherRelease)]),
        json!([{ "progress": { "clock": 0, "sides": [side, side] } }, "pulse", { "closing": "otherRelease" }])
    );
    assert_eq!(PROTOCOL, 1);
}

#[test]
fn the_hello_of_another_release_is_known_whatever_else_it_has() {
    let hello = json!({ "hello": { "protocol": 1, "code": "c", "secret": "s", "name": "n" } });
    assert_eq!(Hello::read(&hello.to_string()).unwrap().secret, "s");
    assert_eq!(
        Hello::read(r#"{"hello":{"protocol":2,"to":[]},"more":1}"#),
        Err(Closing::OtherRelease)
    );
    for text in ["", "[]", "7", r#""resign""#, r#"{"hello":7}"#, r#"{"hello":{"protocol":1}}"#] {
        assert_eq!(Hello::read(text), Err(Closing::BadMessage), "{text}");
    }
}
