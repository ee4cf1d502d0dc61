//! The cookie that brings a player back.

use melonforge_testbed::{Client, Engine, Player, Reply, at_once, on_both_engines};

use crate::site::Site;

on_both_engines!(any_server_of_a_database_restores_its_player_and_no_other_does);

/// What a browser would send back.
fn cookie_in(reply: &Reply) -> String {
    reply.header("set-cookie").unwrap().split(';').next().unwrap().into()
}

fn cookie_for(server: &Client, name: &str) -> String {
    cookie_in(&server.as_player(&Player::named(name)).get("/api/cookie"))
}

/// The name of whom a page with a new player and `cookie` is told to be.
fn restored(server: &Client, cookie: &str) -> String {
    let page = server.as_player(&Player::named("New")).with("cookie", cookie);
    page.get("/api/cookie").expect(200)["secret"].as_str().unwrap().trim_end_matches('~').into()
}

fn any_server_of_a_database_restores_its_player_and_no_other_does(engine: Engine) {
    let (site, neighbour) = (Site::new(engine), Site::new(engine));
    let servers = at_once(4, |_| site.add_server(|_| {}));
    let (ours, theirs) = (cookie_for(&site.client, "Ann"), cookie_for(&neighbour.client, "Bo"));
    let both = format!("theme=西瓜; {theirs}; {ours}");
    assert!(servers.iter().all(|server| restored(server, &both) == "Ann"));
    assert_eq!(restored(&neighbour.client, &both), "Bo");

    let [(name, _), (their_name, their_value)] =
        [&ours, &theirs].map(|cookie| cookie.split_once('=').unwrap());
    assert_ne!(name, their_name);
    assert_eq!(restored(&site.client, &format!("{name}={their_value}")), "New");
    assert_eq!(site.database.count("players"), 0);
}

#[test]
fn it_is_sealed_long_lived_and_out_of_reach_of_scripts() {
    let (site, ann) = (Site::new(Engine::Sqlite), Player::named("Ann"));
    for (query, secure) in [("", ""), ("?https=true", "; Secure")] {
        let reply = site.client.as_player(&ann).get(&format!("/api/cookie{query}"));
        let (_, attributes) = reply.header("set-cookie").unwrap().split_once("; ").unwrap();
        assert_eq!(attributes, format!("Max-Age=34560000; HttpOnly; SameSite=Strict{secure}"));
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
    let cookie = cookie_for(&site.client, "Ann");
    assert!(!cookie.contains("~~~") && cookie != cookie_for(&site.client, "Ann"));
    for place in 0..cookie.len() {
        let other = if &cookie[place..=place] == "A" { "B" } else { "A" };
        let changed = [&cookie[..place], other, &cookie[place + 1..]].concat();
        for damaged in [&changed, &cookie[..place]] {
            assert_eq!(restored(&site.client, damaged), "New", "{damaged}");
        }
    }
}

#[test]
fn a_visit_renews_it_and_only_a_put_replaces_its_player() {
    let site = Site::new(Engine::Sqlite);
    let ann = cookie_for(&site.client, "Ann");
    let bo = site.client.as_player(&Player::named("Bo")).with("cookie", &ann);
    assert_eq!(restored(&site.client, &cookie_in(&bo.get("/api/cookie"))), "Ann");
    assert_eq!(restored(&site.client, &cookie_in(&bo.send("PUT", "/api/cookie", ""))), "Bo");
}

#[test]
fn it_authorises_nothing_and_other_origins_cannot_use_it() {
    let site = Site::with(Engine::Sqlite, |config| config.allowed_origins = vec!["*".into()]);
    let browser = site.client.with("cookie", &cookie_for(&site.client, "Ann"));
    let routes = site.client.get("/api/openapi.json").expect(200)["paths"].take();
    for (path, methods) in routes.as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let reply = browser.send(&method.to_uppercase(), path, "");
            if operation["security"][0].get("player").is_some() {
                reply.is_problem(401, "unauthorized");
            }
            assert_eq!(reply.header("set-cookie"), None);
        }
    }

    let stranger = browser.as_player(&Player::named("Eve")).with("origin", "http://127.0.0.1:1");
    for method in ["GET", "PUT"] {
        let preflight = stranger.with("access-control-request-method", method);
        for reply in
            [preflight.send("OPTIONS", "/api/cookie", ""), stranger.send(method, "/api/cookie", "")]
        {
            assert_eq!(reply.header("access-control-allow-origin"), None);
        }
        let reply = stranger.with("sec-fetch-site", "same-site").send(method, "/api/cookie", "");
        reply.is_problem(403, "other_origin");
        assert_eq!(reply.header("set-cookie"), None);
    }
    assert_eq!(stranger.get("/api/skins").header("access-control-allow-credentials"), None);
}
