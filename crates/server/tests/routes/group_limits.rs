//! What keeps groups from filling a server, and an upload from making two groups or half of one.

use std::io::{Read, Write};
use std::net::Shutdown;
use std::num::NonZeroU32;

use melonforge_testbed::{Engine, Player, at_once, eventually, on_both_engines};
use serde_json::{Value, json};

use crate::group_site::{Group, PREVIEW, pack, site, taking_skins};
use crate::site::Site;

on_both_engines!(
    a_key_makes_one_group_however_often_and_wherever_it_is_sent,
    all_servers_together_keep_within_the_storage,
    a_player_owns_at_most_twenty_groups,
);

/// One that takes exactly so many bytes.
fn pack_of(bytes: usize) -> Value {
    let mut pack = pack(1.0);
    pack["name"] = "x".repeat(bytes - pack.to_string().len()).into();
    pack
}

fn a_key_makes_one_group_however_often_and_wherever_it_is_sent(engine: Engine) {
    let (site, ann) = (site(engine), Player::named("Ann"));
    let servers = [site.client.clone(), site.add_server(taking_skins)];
    let servers = servers.map(|client| client.with("idempotency-key", "first"));
    let replies =
        at_once(6, |number| servers[number % 2].as_player(&ann).create_group("Us", &pack_of(999)));
    assert_eq!(replies.iter().filter(|reply| reply.status == 201).count(), 1);
    assert!(replies.iter().all(|reply| reply.status < 300 && reply.json == replies[0].json));
    assert_eq!(["friend_groups", "group_skins"].map(|table| site.database.count(table)), [1, 1]);
    servers[0].as_player(&ann).create_group("Us", &pack_of(998)).is_problem(422, "key_reused");
    let others = servers[0].as_player(&Player::named("Bo")).create_group("Us", &pack_of(999));
    assert_ne!(others.group_code(), replies[0].json["code"]);
}

fn all_servers_together_keep_within_the_storage(engine: Engine) {
    let with_storage = |bytes| {
        move |config: &mut _| {
            taking_skins(config);
            config.limits.group_storage = bytes;
        }
    };
    let room_for_three = with_storage(3 * (1000 + PREVIEW.len() as u64));
    let site = Site::with(engine, room_for_three);
    let servers = [site.client.clone(), site.add_server(room_for_three)];
    let as_player =
        |number: usize| servers[number % 2].as_player(&Player::named(&format!("P{number}")));
    let replies = at_once(8, |number| as_player(number).create_group("Us", &pack_of(1000)));
    let (made, refused): (Vec<_>, Vec<_>) =
        replies.iter().enumerate().partition(|it| it.1.status == 201);
    refused.iter().for_each(|(_, reply)| reply.is_problem(507, "group_storage_full"));
    assert_eq!([made.len(), site.database.count("friend_groups")], [3, 3]);
    let path = format!("/api/groups/{}", made[0].1.json["code"].as_str().unwrap());
    as_player(made[0].0).send("DELETE", &path, "").expect(204);
    as_player(0).create_group("Us", &pack_of(1000)).expect(201);

    let closed = site.add_server(with_storage(0)).as_player(&Player::named("Ann"));
    closed.create_group("Us", &pack_of(1000)).is_problem(403, "uploads_off");
    closed.create_group("Us", &Value::Null).expect(201);
}

fn a_player_owns_at_most_twenty_groups(engine: Engine) {
    let site = site(engine);
    let groups: Vec<_> = (0..20).map(|_| Group::create(&site, "Us", Value::Null)).collect();
    let ann = site.client.as_player(&Player::named("Ann"));
    ann.create_group("More", &Value::Null).is_problem(409, "too_many_groups");
    groups[0].send("Ann", "DELETE", "", Value::Null).expect(204);
    ann.create_group("More", &Value::Null).expect(201);
}

#[test]
fn an_address_makes_only_so_many_groups_a_day() {
    let site = Site::with(Engine::Sqlite, |config| {
        (config.limits.write_rate, config.limits.new_groups) =
            (NonZeroU32::new(99), NonZeroU32::new(2));
    });
    let create =
        |name| site.client.as_player(&Player::named(name)).create_group("Us", &Value::Null);
    ["Ann", "Bo"].into_iter().for_each(|name| _ = create(name).expect(201));
    create("Cy").is_problem(429, "rate_limited");
}

#[test]
fn a_pack_is_at_most_6_mb_as_sent_and_2_mb_as_stored() {
    let site = site(Engine::Sqlite);
    let ann = site.client.as_player(&Player::named("Ann"));
    for (bytes, limit) in [(6_005_000, "6 MB"), (6_000_000, "2 MB"), (2_000_001, "2 MB")] {
        let reply = ann.create_group("Us", &pack_of(bytes));
        reply.is_problem(413, "too_large");
        assert!(reply.text().contains(limit), "{}", reply.text());
    }
    ann.create_group("Us", &pack_of(2_000_000)).expect(201);
    assert_eq!(site.database.count("friend_groups"), 1);
}

#[test]
fn uploads_that_hang_hold_a_bounded_memory_and_leave_nothing_when_they_are_cut_off() {
    let (site, ann) = (site(Engine::Sqlite), Player::named("Ann"));
    let body = json!({ "title": "Us", "mode": "classic", "days": 1, "pack": pack_of(6_000_000) })
        .to_string();
    let head = format!(
        "POST /api/groups HTTP/1.1\r\nhost: here\r\nauthorization: Bearer {}\r\ncontent-length: {}\r\n\r\n",
        ann.secret,
        body.len()
    );
    let hang = |_| {
        let mut stream = site.client.send_raw(&head).unwrap();
        stream.write_all(&body.as_bytes()[..5_990_000]).map(|()| stream).unwrap()
    };
    let hanging: Vec<_> = (0..2).map(hang).collect();
    let create = |bytes| site.client.as_player(&ann).create_group("Us", &pack_of(bytes));
    eventually(|| Some(create(4_000_000)).filter(|reply| reply.status != 413))
        .is_problem(503, "busy");
    for mut stream in hanging {
        stream.shutdown(Shutdown::Write).unwrap();
        _ = stream.read_to_end(&mut Vec::new());
    }
    assert_eq!(site.database.count("friend_groups"), 0);
    eventually(|| (create(1_000_000).status == 201).then_some(()));
}
