//! What all routes have in common.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use melonforge_testbed::{Engine, Player, on_both_engines};
use serde_json::{Value, json};

use crate::site::Site;

on_both_engines!(
    every_mistake_is_a_problem_with_a_code,
    other_origins_are_let_in_only_when_allowed,
    the_description_has_every_route_and_every_schema_that_it_names,
);

fn every_mistake_is_a_problem_with_a_code(engine: Engine) {
    let site = Site::new(engine);
    let ann = site.client.as_player(&Player::named("Ann"));
    for (method, path, body, status, code) in [
        ("GET", "/api/nothing", "", 404, "not_found"),
        ("GET", "/api/boards/chess", "", 404, "not_found"),
        ("GET", "/api/boards/classic?window=week", "", 400, "bad_request"),
        ("GET", "/api/boards/classic?shapes=%00'", "", 404, "unknown_shapes"),
        ("GET", "/api/boards/classic?skin=Nobody", "", 404, "unknown_shapes"),
        ("GET", "/api/groups/%00'", "", 404, "unknown_group"),
        ("GET", "/api/groups/0123456789abcdef01234567/skin", "", 404, "unknown_group"),
        ("POST", "/api/groups", r#"{"title": "", "mode": "chess", "days": 7}"#, 400, "bad_request"),
        (
            "POST",
            "/api/groups",
            r#"{"title": "", "mode": "classic", "days": 2}"#,
            400,
            "bad_request",
        ),
        ("GET", "/api/runs/1", "", 404, "not_found"),
        ("GET", "/api/runs/99999999999999999999", "", 404, "not_found"),
        ("DELETE", "/api/runs/1", "", 405, "method_not_allowed"),
        ("POST", "/api/runs", "replay=MF", 400, "bad_request"),
        ("POST", "/api/runs", r#"{"score": 5}"#, 400, "bad_request"),
        ("PUT", "/api/me", r#"{"name": 5}"#, 400, "bad_request"),
        ("POST", "/api/warehouse/fuse", r#"{"items": [1, 2]}"#, 400, "bad_request"),
        ("POST", "/api/warehouse/fuse-all", "{}", 400, "bad_request"),
    ] {
        ann.send(method, path, body).is_problem(status, code);
    }
    assert_eq!(site.client.get("/healthz").expect(200), json!({ "status": "ok" }));
}

#[test]
fn a_body_is_utf_8_with_or_without_a_byte_order_mark() {
    let site = Site::new(Engine::Sqlite);
    let ann = site.client.as_player(&Player::named("Ann"));
    let saved = "\u{feff}{\r\n\"name\": \"安\"}\r\n";
    assert_eq!(ann.send("PUT", "/api/me", saved).expect(200), json!({ "name": "安" }));
    ann.send("PUT", "/api/me", b"{\"name\": \"Zo\xeb\"}").is_problem(400, "bad_request");
}

#[test]
fn a_refusal_does_not_wait_for_the_body_and_leaves_the_connection_usable() {
    let site = Site::new(Engine::Sqlite);
    let connection = &TcpStream::connect(site.client.url.trim_start_matches("http://")).unwrap();
    let mut statuses = BufReader::new(connection).lines().filter_map(|line| {
        line.unwrap().split_once("HTTP/1.1 ").map(|(_, status)| status[..3].to_string())
    });
    let (send, body) =
        (|text: &str| { connection }.write_all(text.as_bytes()), " ".repeat(300_000));
    let secret = format!("authorization: Bearer {}\r\n", Player::named("Ann").secret);
    for (method, secret, status) in
        [("POST", "", "401"), ("PUT", "", "405"), ("POST", &secret, "413")]
    {
        let length = format!("content-length: {}\r\n", body.len());
        send(&format!("{method} /api/runs HTTP/1.1\r\nhost: here\r\n{secret}{length}\r\n"))
            .unwrap();
        assert_eq!(statuses.next().unwrap(), status);
        send(&body).unwrap();
    }
}

fn other_origins_are_let_in_only_when_allowed(engine: Engine) {
    let allowed = ["null", "https://example.org"];
    let site = Site::with(engine, |config| config.allowed_origins = allowed.map(Into::into).into());
    let plain = site.add_server(|_| {});
    for origin in ["null", "https://example.org", "https://example.org.example.com"] {
        let asking =
            site.client.with("origin", origin).with("access-control-request-method", "POST");
        for reply in [asking.send("OPTIONS", "/api/runs", ""), asking.get("/api/runs/1")] {
            let expected = allowed.contains(&origin).then_some(origin);
            assert_eq!(reply.header("access-control-allow-origin"), expected);
        }
        let reply = plain.with("origin", origin).get("/api/skins");
        assert_eq!(reply.header("access-control-allow-origin"), None);
    }
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => {
            let own = fields.get("$ref").and_then(Value::as_str);
            own.into_iter().chain(fields.values().flat_map(references)).collect()
        }
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

fn the_description_has_every_route_and_every_schema_that_it_names(engine: Engine) {
    let document = Site::new(engine).client.get("/api/openapi.json").expect(200);
    let mut routes = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            routes.push(format!("{method} {path}"));
            assert!(
                operation["responses"]["default"]["content"]["application/problem+json"]
                    .is_object()
            );
        }
    }
    routes.sort();
    let expected = [
        "delete /api/groups/{code}",
        "delete /api/groups/{code}/me",
        "delete /api/matches/quick",
        "get /api/boards/{mode}",
        "get /api/cookie",
        "get /api/groups/{code}",
        "get /api/groups/{code}/preview.jpg",
        "get /api/groups/{code}/skin",
        "get /api/groups/{code}/skin.bin",
        "get /api/match-socket",
        "get /api/matches/{code}",
        "get /api/me",
        "get /api/me/career",
        "get /api/me/record",
        "get /api/openapi.json",
        "get /api/runs/{id}",
        "get /api/skins",
        "get /api/warehouse",
        "get /healthz",
        "post /api/adventure/claim",
        "post /api/adventure/fight",
        "post /api/groups",
        "post /api/groups/{code}/end",
        "post /api/groups/{code}/reports",
        "post /api/groups/{code}/rounds",
        "post /api/matches",
        "post /api/matches/quick",
        "post /api/me/career",
        "post /api/runs",
        "post /api/warehouse/collect",
        "post /api/warehouse/enhance",
        "post /api/warehouse/fuse",
        "post /api/warehouse/fuse-all",
        "post /api/warehouse/identify",
        "post /api/warehouse/lock",
        "post /api/warehouse/salvage",
        "post /api/warehouse/take-off",
        "post /api/warehouse/wear",
        "put /api/cookie",
        "put /api/groups/{code}",
        "put /api/groups/{code}/me",
        "put /api/groups/{code}/players/{run}",
        "put /api/me",
    ];
    assert_eq!(routes, expected);
    let named = references(&document);
    assert!(named.contains(&"#/components/schemas/Receipt"));
    for reference in named {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference}");
    }
}

#[test]
fn a_long_reply_is_compressed_for_a_client_that_accepts_it() {
    let site = Site::new(Engine::Sqlite);
    let ann = site.client.as_player(&Player::named("Ann"));
    let coding = |client: &melonforge_testbed::Client, path| {
        client.get(path).header("content-encoding").map(String::from)
    };
    let accepting = ann.with("accept-encoding", "gzip");
    assert_eq!(coding(&accepting, "/api/warehouse").as_deref(), Some("gzip"));
    assert_eq!([coding(&accepting, "/healthz"), coding(&ann, "/api/warehouse")], [None, None]);
}
