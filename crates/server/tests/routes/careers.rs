//! A player's career, which their devices join through the server.

use melonforge_api::career::{
    Career, Daily, DeviceCounts, MAX_CAREER_BYTES, Opponent, Results, Score, Totals,
};
use melonforge_game::Mode;
use melonforge_testbed::{Client, Engine, Player, Reply, at_once, on_both_engines};
use serde_json::{Value, json};

use crate::site::{Site, TODAY};

on_both_engines!(
    two_devices_get_each_others_games_and_a_repeat_counts_nothing_twice,
    careers_that_come_at_once_to_two_servers_are_all_kept,
    an_empty_career_makes_no_player_and_one_match_makes_a_code_known,
    an_opponents_name_may_be_any_text,
    a_career_is_taken_up_to_its_limit_as_sent_and_as_joined,
    a_career_too_large_to_send_still_reaches_a_new_device_whole,
    a_newer_or_unreadable_career_is_refused_and_overwrites_nothing,
);

const ROUTE: &str = "/api/me/career";

/// What `device` has after so many games, each of them today's challenge.
pub fn career_of(device: &str, games: u32) -> Career {
    let mut counts = DeviceCounts { device: device.into(), ..DeviceCounts::default() };
    (0..games).for_each(|_| counts.add_game(Totals { games: 1, ..Totals::default() }));
    let (mode, minute) = (Mode::Classic, device.len() as u32);
    Career {
        devices: vec![counts],
        scores: (0..games).map(|number| Score { minute, number, mode, score: 1 }).collect(),
        dailies: vec![Daily { day: TODAY, mode, score: games, tier: 1, zones: [60, 60] }],
        ..Career::default()
    }
}

fn after_beating(opponent: Opponent) -> Career {
    let mut counts = DeviceCounts::default();
    counts.add_match(Results { opponent, matches: [1, 0, 0] });
    Career { devices: vec![counts], ..Career::default() }
}

pub fn send(client: &Client, career: &Career) -> Reply {
    client.post("me/career", json!(career))
}

#[track_caller]
fn career_in(reply: Reply) -> Career {
    serde_json::from_value(reply.expect(200)).unwrap()
}

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, code: &str, words: &str) {
    reply.is_problem(status, code);
    assert!(reply.text().contains(words), "{}", reply.text());
}

fn as_ann(client: &Client) -> Client {
    client.as_player(&Player::named("Ann"))
}

fn two_devices_get_each_others_games_and_a_repeat_counts_nothing_twice(engine: Engine) {
    let site = Site::new(engine);
    let ann = as_ann(&site.client);
    assert_eq!(career_in(send(&ann, &career_of("phone", 2))), career_of("phone", 2));
    assert_eq!(career_in(send(&ann, &career_of("laptop", 4))).totals().games, 6);
    let joined = career_in(send(&ann, &career_of("phone", 3)));
    assert_eq!((joined.totals().games, joined.scores.len()), (7, 7));
    assert_eq!(joined.dailies, career_of("laptop", 4).dailies);

    // The space would be gone if the row were written again.
    site.database.sql("UPDATE careers SET career = career || ' '");
    for old in [career_of("phone", 3), career_of("phone", 1), joined.clone(), Career::default()] {
        assert_eq!(career_in(send(&ann, &old)), joined);
    }
    assert!(site.database.sql("SELECT career FROM careers")[0].ends_with(' '));
    assert_eq!(career_in(ann.get(ROUTE)), joined);
    let bo = site.client.as_player(&Player::named("Bo"));
    assert_eq!(career_in(bo.get(ROUTE)), Career::default());
}

fn careers_that_come_at_once_to_two_servers_are_all_kept(engine: Engine) {
    let site = Site::new(engine);
    let servers = [&site.client, &site.add_server(|_| {})].map(as_ann);
    for games in [1, 2] {
        let sent = |device: usize| career_of(&device.to_string(), games);
        at_once(12, |device| send(&servers[device % 2], &sent(device)).expect(200));
        assert_eq!(career_in(servers[0].get(ROUTE)).totals().games, 12 * games);
    }
}

fn an_empty_career_makes_no_player_and_one_match_makes_a_code_known(engine: Engine) {
    let site = Site::new(engine);
    let ann = as_ann(&site.client);
    let empty = json!({ "version": 1, "devices": [], "scores": [], "dailies": [] });
    assert_eq!(ann.post("me/career", empty.clone()).expect(200), empty);
    assert_eq!(ann.get(ROUTE).expect(200), empty);
    ann.get("/api/me").is_problem(404, "unknown_player");
    assert_eq!(["players", "careers"].map(|table| site.database.count(table)), [0, 0]);

    send(&ann, &after_beating(Opponent::Computer("blind".into()))).expect(200);
    assert_eq!(ann.get("/api/me").expect(200)["name"], "Player");
    site.client.get(ROUTE).is_problem(401, "unauthorized");
}

fn an_opponents_name_may_be_any_text(engine: Engine) {
    let site = Site::new(engine);
    let ann = as_ann(&site.client);
    let career = after_beating(Opponent::Person("a\0\\u0000'\"$1\n\u{202e}西瓜🍉".into()));
    send(&ann, &career).expect(200);
    assert_eq!(career_in(ann.get(ROUTE)), career);
}

/// One device's, whose JSON has just so many bytes.
pub fn career_of_size(bytes: usize) -> Career {
    let named = |name| after_beating(Opponent::Person(name));
    named("a".repeat(bytes - json!(named(String::new())).to_string().len()))
}

fn a_career_is_taken_up_to_its_limit_as_sent_and_as_joined(engine: Engine) {
    let site = Site::new(engine);
    let ann = as_ann(&site.client);
    let over = send(&ann, &career_of_size(MAX_CAREER_BYTES + 1));
    assert_refused(&over, 413, "too_large", "the career is too large: the limit is 256 KB");
    let bo = site.client.as_player(&Player::named("Bo"));
    send(&bo, &career_of_size(MAX_CAREER_BYTES)).expect(200);

    let with_score = |score| {
        let scores = vec![Score { minute: 0, number: 0, mode: Mode::Classic, score }];
        Career { scores, ..Career::default() }
    };
    let stored = career_of_size((1 << 20) - json!(with_score(9).scores[0]).to_string().len());
    send(&ann, &after_beating(Opponent::Others)).expect(200);
    site.database.sql(&format!("UPDATE careers SET career = '{}'", json!(stored)));
    assert_refused(&send(&ann, &with_score(10)), 413, "too_large", "joined with the stored one");
    assert_eq!(career_in(ann.get(ROUTE)), stored);
    assert_eq!(send(&ann, &with_score(9)).bytes.len(), 1 << 20);
}

fn a_career_too_large_to_send_still_reaches_a_new_device_whole(engine: Engine) {
    let site = Site::new(engine);
    let (ann, mut all) = (as_ann(&site.client), career_of_size(MAX_CAREER_BYTES));
    send(&ann, &all).expect(200);
    for device in ["phone", "laptop"] {
        all.join(career_of(device, 2));
        assert_eq!(career_in(send(&ann, &career_of(device, 2))), all);
    }
    assert_refused(&send(&ann, &all), 413, "too_large", "the limit is 256 KB");
    assert_eq!(career_in(ann.get(ROUTE)), all);
}

fn a_newer_or_unreadable_career_is_refused_and_overwrites_nothing(engine: Engine) {
    let site = Site::new(engine);
    let (ann, career) = (as_ann(&site.client), career_of("phone", 1));
    send(&ann, &career).expect(200);
    let reshaped = json!({ "version": 2, "seasons": [] });
    for newer in [json!(Career { version: 2, ..career_of("phone", 2) }), reshaped.clone()] {
        let reply = ann.post("me/career", newer);
        assert_refused(&reply, 422, "newer_replay", "this career has version 2");
    }
    for malformed in [json!({}), json!({ "version": 1 }), json!({ "version": "2" }), Value::Null] {
        ann.post("me/career", malformed).is_problem(400, "bad_request");
    }
    assert_eq!(career_in(ann.get(ROUTE)), career);

    for (row, status, code, words) in [
        (reshaped.to_string(), 422, "newer_replay", "the stored career has version 2"),
        (json!({ "version": 1 }).to_string(), 500, "internal", "log"),
    ] {
        site.database.sql(&format!("UPDATE careers SET career = '{row}'"));
        for reply in [send(&ann, &career), ann.get(ROUTE)] {
            assert_refused(&reply, status, code, words);
        }
        assert_eq!(site.database.sql("SELECT career FROM careers"), [row]);
    }
}
