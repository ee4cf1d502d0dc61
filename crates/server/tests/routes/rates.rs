//! How much one player and one address may ask for.

use std::num::NonZeroU32;

use melonforge_server::Limits;
use melonforge_testbed::{Client, Engine, Player, Reply, at_once, on_both_engines};
use serde_json::json;

use crate::careers::{self, career_of, career_of_size};
use crate::site::Site;

on_both_engines!(an_address_may_bring_only_so_many_players_and_those_it_has_play_on);

/// A server with the default limits, but for `change`.
fn site_with(engine: Engine, change: impl FnOnce(&mut Limits)) -> Site {
    Site::with(engine, |config| {
        config.limits = Limits::default();
        change(&mut config.limits);
    })
}

fn rename(client: &Client, name: &str) -> Reply {
    client.as_player(&Player::named(name)).send("PUT", "/api/me", r#"{"name":""}"#)
}

fn lock(client: &Client, name: &str, key: &str) -> Reply {
    let client = client.as_player(&Player::named(name)).with("idempotency-key", key);
    client.post("warehouse/lock", json!({ "item": 1, "locked": true }))
}

#[track_caller]
fn assert_limited(reply: &Reply, words: &str) {
    reply.is_problem(429, "rate_limited");
    assert!(reply.json["detail"].as_str().unwrap().contains(words), "{}", reply.json);
    assert!(reply.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
}

/// The soak does this with 200 players, for minutes.
#[test]
fn a_class_on_one_address_clicks_in_the_forge_and_has_every_game_taken() {
    let site = site_with(Engine::Sqlite, |_| {});
    at_once(40, |number| {
        let name = number.to_string();
        let run = Player::named(&name).play(1);
        (0..15).for_each(|click| _ = lock(&site.client, &name, &click.to_string()).expect(200));
        site.client.enter(&run);
    });
}

#[test]
fn a_player_who_floods_is_refused_alone_and_can_still_hand_a_game_in() {
    let site = site_with(Engine::Sqlite, |limits| limits.write_rate = NonZeroU32::new(600));
    let ann = site.client.as_player(&Player::named("Ann"));
    let flood: Vec<_> = (0..900).map(|_| ann.send("PUT", "/api/me", "")).collect();
    let refusals: Vec<_> = flood.iter().filter(|reply| reply.status == 429).collect();
    assert!(flood[..240].iter().all(|reply| reply.status == 400) && !refusals.is_empty());
    refusals.into_iter().for_each(|reply| assert_limited(reply, "you have"));
    rename(&site.client, "Bo").expect(200);
    site.enter(&Player::named("Ann").play(1));
}

#[test]
fn each_address_has_its_own_ceilings_and_only_a_trusted_proxy_can_name_one() {
    let site = Site::new(Engine::Sqlite);
    let [direct, proxied] = ["10.0.0.0/8", "127.0.0.1/32"].map(|proxy| {
        site.add_server(|config| {
            (config.limits.read_rate, config.limits.write_rate) =
                (NonZeroU32::new(1), NonZeroU32::new(1));
            config.trusted_proxies = vec![proxy.parse().unwrap()];
        })
    });
    let senders = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    for (server, expected) in [(&direct, [200, 429, 429]), (&proxied, [200, 200, 429])] {
        let read = |sender| server.with("x-forwarded-for", sender).get("/api/skins").status;
        assert_eq!(senders.map(read), expected);
    }
    rename(&direct, "Ann").expect(200);
    assert_limited(&rename(&direct, "Bo"), "your address");
    direct.enter(&Player::named("Bo").play(1));
}

#[test]
fn long_verifications_use_up_an_addresss_runs() {
    let site = site_with(Engine::Sqlite, |limits| limits.run_rate = NonZeroU32::new(1));
    let run = (0..).map(|nonce| Player::named("Ann").play(nonce));
    let run = run.take(99).find(|run| run.replay.play().unwrap().work() > 5_000_000).unwrap();
    site.enter(&run);
    let again = [0; 3].map(|_| site.client.submit(&run));
    assert_limited(&again[2], "your address");
}

fn an_address_may_bring_only_so_many_players_and_those_it_has_play_on(engine: Engine) {
    let site = site_with(engine, |limits| limits.new_players = NonZeroU32::new(3));
    let nobody = site.client.as_player(&Player::named("Nobody"));
    nobody.post("warehouse/collect", json!({})).is_problem(409, "nothing_to_take");
    rename(&site.client, "Ann").expect(200);
    lock(&site.client, "Bo", "one").expect(200);
    site.enter(&Player::named("Cy").play(1));
    let run = Player::named("Dee").play(1);
    for reply in [
        rename(&site.client, "Dee"),
        lock(&site.client, "Dee", "one"),
        site.client.submit(&run),
        careers::send(&site.client.as_player(&run.player), &career_of("phone", 1)),
    ] {
        assert_limited(&reply, "new players");
    }
    assert_eq!(["players", "runs", "answers"].map(|table| site.database.count(table)), [3, 1, 1]);
    site.enter(&Player::named("Ann").play(1));
}

#[test]
fn an_address_may_store_only_so_much_and_its_forge_actions_take_no_room_from_its_games() {
    let site = site_with(Engine::Sqlite, |limits| limits.run_storage = NonZeroU32::new(1));
    // With the longest key, each counts as 2 KB of the 5 MB.
    let act = |count: u32| lock(&site.client, &(count % 99).to_string(), &format!("{count:k>255}"));
    let refusal = (0..2600).map(act).find(|reply| reply.status != 200).unwrap();
    assert_limited(&refusal, "forge actions");
    assert!(site.database.count("answers") >= 2500);
    site.enter(&Player::named("Ann").play(1));
}

#[test]
fn careers_have_an_allowance_of_their_own() {
    let site = site_with(Engine::Sqlite, |limits| {
        (limits.run_rate, limits.write_rate) = (NonZeroU32::new(1), NonZeroU32::new(2));
    });
    let ann = site.client.as_player(&Player::named("Ann"));
    let replies = [1, 2, 3, 4, 5].map(|games| careers::send(&ann, &career_of("phone", games)));
    assert!(replies[..4].iter().all(|reply| reply.status == 200));
    assert_limited(&replies[4], "your address");
    rename(&site.client, "Ann").expect(200);
    lock(&site.client, "Ann", "one").expect(200);
    site.enter(&Player::named("Ann").play(1));
}

#[test]
fn only_what_a_career_grows_by_is_charged_and_it_takes_no_room_from_games() {
    let site = site_with(Engine::Sqlite, |limits| limits.run_storage = NonZeroU32::new(1));
    let send = |name, career| careers::send(&site.client.as_player(&Player::named(name)), &career);
    // Four of these are 980 KB of the 1,000.
    for name in ["Ann", "Bo", "Cy", "Dee"] {
        send(name, career_of_size(244_900)).expect(200);
    }
    assert_limited(&send("Eve", career_of_size(244_900)), "careers");
    assert_eq!(site.database.count("players"), 4);
    (1..=20).for_each(|games| _ = send("Ann", career_of("phone", games)).expect(200));
    assert_limited(&send("Ann", career_of("phone", 21)), "careers");
    send("Ann", career_of("phone", 20)).expect(200);
    site.enter(&Player::named("Ann").play(1));
}
