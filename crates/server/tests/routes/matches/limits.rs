//! Who may open a socket, and how many sockets, invitations and guesses each may have.

use std::num::NonZeroU32;

use melonforge_api::matches::{Closing, Command};
use melonforge_game::Format;
use melonforge_server::{Config, Limits};
use melonforge_testbed::{Client, Contender, Engine, Reply, eventually};
use serde_json::json;

use super::venue::{ann, bo, proved};
use crate::site::Site;

/// A server with the default limits, but for `change`. It believes a test about its address.
fn site_with(change: impl FnOnce(&mut Config)) -> Site {
    Site::with(Engine::Sqlite, |config| {
        config.limits = Limits::default();
        config.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
        change(config);
    })
}

fn from_address(site: &Site, number: u8) -> Client {
    site.client.with("x-forwarded-for", &format!("192.0.2.{number}"))
}

#[track_caller]
fn refusal(client: &Client) -> Box<Reply> {
    client.open_socket().err().expect("it was let in")
}

#[test]
fn a_socket_opens_for_the_servers_own_page_an_allowed_one_or_none() {
    let site = site_with(|config| config.allowed_origins = vec!["https://friend.example".into()]);
    let from_page = |origin: &str| site.client.with("origin", origin);
    let proxied = from_page("https://melon.example").with("x-forwarded-host", "melon.example");
    let own = from_page(&site.client.url);
    for client in [&site.client, &own, &from_page("https://friend.example"), &proxied] {
        assert!(client.open_socket().is_ok());
    }
    for origin in ["https://melon.example", "null", "http://127.0.0.1", "http://friend.example"] {
        refusal(&from_page(origin)).is_problem(403, "other_origin");
    }
    let not_upgraded = site.client.get("/api/match-socket");
    not_upgraded.is_problem(400, "bad_request");
    assert!(not_upgraded.text().contains("a proxy must pass the Upgrade"));
}

#[test]
fn sockets_are_limited_for_each_address_and_in_all_until_some_close() {
    let site = site_with(|it| (it.limits.sockets, it.connections.most) = (NonZeroU32::new(2), 10));
    let code = site.client.invite(Format::Duel);
    let visit = |address| from_address(&site, address).visit(&code, &ann());
    let mut open = vec![visit(1), visit(1)];
    refusal(&from_address(&site, 1)).is_problem(429, "rate_limited");
    open.extend([2, 3, 4].map(visit));
    refusal(&from_address(&site, 5)).is_problem(503, "busy");
    Client::of(&site.client.url).get("/healthz").expect(200);
    open.remove(0);
    eventually(|| from_address(&site, 1).open_socket().ok());
}

#[test]
fn an_address_and_a_player_may_each_make_only_so_many_invitations() {
    let site = site_with(|config| config.limits.new_matches = NonZeroU32::new(2));
    let invite =
        |client: Client| client.post("matches", json!({ "format": "duel", "mode": "classic" }));
    assert_eq!([1, 1, 1, 2].map(|it| invite(from_address(&site, it)).status), [201, 201, 429, 201]);
    let is_made =
        |&address: &u8| invite(from_address(&site, address).as_player(&ann())).status == 201;
    // A slow machine gives a few back meanwhile.
    assert!((40..60).contains(&(10..99).take_while(is_made).count()));
}

#[test]
fn wrong_short_codes_use_up_an_addresss_guesses_and_right_ones_do_not() {
    let site = site_with(|_| {});
    let made =
        site.client.post("matches", json!({ "format": "duel", "mode": "classic" })).expect(201);
    let [code, short] = ["code", "shortCode"].map(|field| made[field].as_str().unwrap());
    let look =
        |address, code: &str| from_address(&site, address).get(&format!("/api/matches/{code}"));
    (0..40).for_each(|_| _ = look(1, short).expect(200));
    let use_up = || (0..1000).take_while(|_| look(1, "222222").status == 404).count();
    assert!((30..1000).contains(&use_up()));
    // One comes back every two seconds, and a right one is not kept, so each check follows its own refusal.
    eventually(|| (use_up() < 1000 && look(1, short).status == 429).then_some(()));
    let knock = || from_address(&site, 1).knock("222222", &ann()).closing();
    eventually(|| (use_up() < 1000 && knock() == Closing::TooMany).then_some(()));
    look(1, code).expect(200);
    look(2, short).expect(200);
}

#[test]
fn a_new_player_at_a_socket_counts_against_its_address() {
    let site = site_with(|config| config.limits.new_players = NonZeroU32::new(1));
    let code = site.client.invite(Format::Duel);
    let _twice = [(); 2].map(|()| site.client.visit(&code, &ann()));
    assert_eq!(site.client.knock(&code, &bo()).closing(), Closing::TooMany);
}

#[test]
fn asking_for_a_rematch_counts_as_an_invitation() {
    let site = site_with(|config| config.limits.new_matches = NonZeroU32::new(1));
    let mut socket = site.client.visit(&site.client.invite(Format::Duel), &ann());
    socket.send(&Command::Rematch(true));
    assert_eq!(socket.closing(), Closing::TooMany);
}

#[test]
fn a_match_that_takes_more_work_than_the_server_allows_is_a_draw() {
    let site = site_with(|config| config.limits.work = 1000);
    let mut pair = Contender::pair([&site.client; 2], &site.client.invite(Format::Duel));
    pair.iter_mut().for_each(Contender::let_go);
    assert_eq!(proved(&pair[0].socket.result()).forfeited, [0, 1]);
}

#[test]
fn the_work_of_judging_is_charged_to_the_players_address_and_to_no_other() {
    let site = site_with(|config| config.limits.run_rate = NonZeroU32::new(1));
    let costly = from_address(&site, 1);
    let is_refused = |client: &Client| {
        let search = json!({ "format": "attack", "mode": "tumble" });
        client.as_player(&ann()).post("matches/quick", search).status == 429
    };
    let play = |_: &u32| {
        let mut pair = Contender::pair([&costly; 2], &costly.invite(Format::Duel));
        pair.iter_mut().for_each(Contender::let_go);
        pair[0].socket.result();
        is_refused(&costly)
    };
    assert!((0..10).find(play).is_some());
    let mut socket = costly.visit(&costly.invite(Format::Duel), &bo());
    socket.send(&Command::Ready(true));
    assert_eq!(socket.closing(), Closing::TooMany);
    assert!(!is_refused(&from_address(&site, 2)));
}

#[test]
fn a_message_may_have_2048_bytes_but_no_more() {
    let site = site_with(|_| {});
    let mut socket = site.client.visit(&site.client.invite(Format::Duel), &ann());
    socket.send_text(&format!("{:2048}", r#"{"ready":true}"#));
    socket.status_when(|status| status.you.is_some());
    socket.send_text(&format!("{:2049}", r#"{"ready":false}"#));
    assert_eq!(socket.closing(), Closing::BadMessage);
}

#[test]
fn a_socket_may_send_120_messages_at_once() {
    let site = site_with(|_| {});
    let mut socket = site.client.visit(&site.client.invite(Format::Duel), &ann());
    // The hello was the first.
    (2..120).for_each(|_| socket.send(&Command::Hidden(false)));
    socket.send(&Command::Ready(true));
    socket.status_when(|status| status.you.is_some());
}
