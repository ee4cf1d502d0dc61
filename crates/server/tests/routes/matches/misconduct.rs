//! Sockets that break the protocol or the rules.

use melonforge_api::matches::{Closing, Command, Drop, Hello, Hold, Play};
use melonforge_game::Format;
use melonforge_testbed::{Contender, Engine, Socket, eventually};
use serde_json::json;

use super::venue::{Relay, Venue, ann, bo, proved};
use crate::site::Site;

on_every_relay!(a_socket_that_misbehaves_is_closed_and_changes_neither_its_match_nor_another);

const MIDDLE: u16 = 210 * 64;

/// It is given the sender's play so far.
type Misdeed = fn(&mut Socket, &Play);

fn send_play(socket: &mut Socket, tick: u32, drops: &[Drop]) {
    socket.send(&Command::Play(Play { tick, drops: drops.into(), done: false }));
}

fn flood(socket: &mut Socket, _: &Play) {
    eventually(|| {
        (0..200).for_each(|_| socket.send(&Command::Hidden(false)));
        socket.heard().closing
    });
}

fn hello() -> Hello {
    Hello { protocol: 1, code: "AB3XY7".into(), secret: ann().secret, name: String::new() }
}

const MISDEEDS: [(Misdeed, Closing); 10] = [
    (|socket, so_far| send_play(socket, so_far.tick + 600, &[]), Closing::TooFarAhead),
    (|socket, so_far| send_play(socket, so_far.tick - 1, &[]), Closing::IllegalPlay),
    (|socket, so_far| send_play(socket, so_far.tick, &so_far.drops), Closing::IllegalPlay),
    (|socket, it| send_play(socket, it.tick, &[Drop(it.tick, MIDDLE); 2]), Closing::IllegalPlay),
    (|socket, it| send_play(socket, it.tick, &[Drop(it.tick, u16::MAX)]), Closing::IllegalPlay),
    (|socket, _| socket.send(&Command::Hello(hello())), Closing::BadMessage),
    (|socket, _| socket.send_text("{\"play\":\u{0}"), Closing::BadMessage),
    (|socket, _| socket.send_bytes(b"\"resign\""), Closing::BadMessage),
    (|socket, _| socket.send_text(&format!("{:2049}", "\"resign\"")), Closing::BadMessage),
    (flood, Closing::TooMany),
];

fn a_socket_that_misbehaves_is_closed_and_changes_neither_its_match_nor_another(venue: &Venue) {
    let ((code, mut pair), (_, mut beside)) =
        (venue.start(Format::Duel), venue.start(Format::Duel));
    venue.play(&mut pair, 2);
    let stored = pair[0].socket.heard().sides;
    for (place, (misdeed, why)) in MISDEEDS.into_iter().enumerate() {
        misdeed(&mut pair[1].socket, &stored[1]);
        assert_eq!(pair[1].socket.closing(), why, "misdeed {place}");
        pair[0].socket.seat_when(1, |seat| seat.hold == Some(Hold::Absent));
        venue.play(&mut beside, 1);
        pair[1] = Contender::at(venue.servers[1].visit(&code, &bo()));
        assert_eq!(pair[1].socket.heard().sides, stored, "misdeed {place}");
        pair[0].socket.seat_when(1, |seat| seat.hold != Some(Hold::Absent));
    }
    pair[0].socket.send(&Command::Resign);
    assert_eq!(proved(&pair[1].socket.result()).forfeited, [0]);
    beside[1].socket.send(&Command::Resign);
    assert_eq!(proved(&beside[0].socket.result()).forfeited, [1]);
}

#[test]
fn one_who_plays_on_without_saying_that_it_is_decided_is_given_the_result() {
    let venue = Venue::new(Relay::Sqlite);
    let (_, [mut ann, mut bo]) = venue.start(Format::Attack);
    ann.let_go();
    eventually(|| {
        venue.site.wait(3000);
        let from = bo.stored().tick;
        let heard = bo.socket.when(|heard| heard.is_over() || heard.clock >= from);
        let drops = [0, 30, 60, 90]
            .map(|after| Drop(from + after, [3000, 24_000][after as usize / 30 % 2]));
        send_play(&mut bo.socket, from + 120, &drops);
        bo.socket.when(|heard| heard.is_over() || heard.sides[1].tick > from);
        heard.is_over().then_some(())
    });
    assert!(proved(&ann.socket.result()).forfeited.is_empty());
}

#[test]
fn a_first_message_that_lets_nobody_in_is_answered_with_why() {
    let site = Site::new(Engine::Sqlite);
    let known = Hello { code: site.client.invite(Format::Duel), ..hello() };
    for (message, why) in [
        (json!({ "hello": { "protocol": 2 } }), Closing::OtherRelease),
        (json!({ "hello": Hello { protocol: 0, ..known.clone() } }), Closing::OtherRelease),
        (json!({ "hello": Hello { secret: "short".into(), ..known } }), Closing::BadMessage),
        (json!({ "ready": true }), Closing::BadMessage),
        (json!({ "hello": hello() }), Closing::UnknownMatch),
        (json!({ "hello": Hello { code: "\u{0}'".into(), ..hello() } }), Closing::UnknownMatch),
    ] {
        let mut socket = site.client.open_socket().unwrap();
        socket.send_text(&message.to_string());
        assert_eq!(socket.closing(), why, "{message}");
        socket.when(|heard| heard.is_closed && heard.status.is_none());
    }
    assert_eq!(site.database.count("players"), 0);
}
