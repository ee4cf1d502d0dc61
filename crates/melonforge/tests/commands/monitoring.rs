//! What the log and the metrics tell a host.

use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering};

use melonforge_testbed::{Client, Database, Engine, Player, at_once, eventually};

use crate::desk::Desk;

#[test]
fn a_proxy_that_is_not_trusted_is_named_once() {
    let desk = Desk::new();
    for (options, warnings) in [("", 1), ("--trusted-proxy 127.0.0.1", 0)] {
        let server = desk.serve(desk.command(options));
        server.client.get("/api/skins").expect(200);
        assert!(!desk.read("log").contains("WARN"));
        (0..3)
            .for_each(|_| _ = server.client.with("x-forwarded-for", "192.0.2.1").get("/api/skins"));
        assert_eq!(desk.read("log").matches("add --trusted-proxy 127.0.0.1").count(), warnings);
    }
}

#[test]
fn the_drivers_warnings_are_logged_but_none_that_holds_a_password() {
    let (desk, database) = (Desk::new(), Database::new(Engine::Postgres));
    let script = format!(
        r#"umask 77 && echo 127.0.0.1:hush > passwords && PGPASSFILE=passwords exec "$0" --database '{}?sslmood=require&sslpassword=hush'"#,
        database.url
    );
    let _server = desk.serve(desk.script("env", &script));
    let log = desk.read("log");
    assert!(log.contains("sslmood") && !log.contains("hush"), "{log}");
}

fn scrape(metrics: &Client) -> String {
    let mut stream = metrics.send_raw("GET /metrics HTTP/1.0\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn metrics_have_an_address_of_their_own() {
    let desk = Desk::new();
    desk.fails("--listen 127.0.0.1:0 --metrics 9464", &["9464", "--metrics 127.0.0.1:9464"]);
    let server = desk.serve(desk.command("--metrics 127.0.0.1:0 --verifiers 1 --run-rate 0"));
    let metrics = eventually(|| {
        let log = desk.read("log");
        Some(Client::of(log.split_once("metrics are at ")?.1.split_once("metrics\n")?.0))
    });
    assert_eq!([server.client.get("/metrics").status, metrics.get("/api/skins").status], [404; 2]);
    server.client.get("/api/runs/7").is_problem(404, "not_found");
    server.client.get("/").expect(200);
    let _silent = server.client.send_raw("").unwrap();
    let text =
        eventually(|| Some(scrape(&metrics)).filter(|text| text.contains("connections_open 2\n")));
    for line in [
        r#"melonforge_requests_total{route="/api/runs/{id}",status="404"} 1"#,
        r#"melonforge_requests_total{route="unknown",status="404"} 1"#,
        r#"melonforge_requests_total{route="page",status="200"} 1"#,
        r#"melonforge_request_duration_seconds_count{route="page"} 1"#,
        r#"melonforge_refusals_total{code="not_found"} 2"#,
        "melonforge_verifier_queue 0",
    ] {
        assert!(text.lines().any(|it| it == line), "{line} is not in\n{text}");
    }

    // It is verified each time it is sent, since it stops just short of its end.
    let (mut run, is_seen) = (Player::named("Ann").play(1), AtomicBool::new(false));
    run.replay.last_tick -= 1;
    let is_queued =
        |text: &String| text.contains("verifiers_busy 1\n") && text.contains("verifier_queue 2\n");
    at_once(4, |thread| {
        eventually(|| {
            match thread {
                0 => is_seen.store(is_queued(&scrape(&metrics)), Ordering::Relaxed),
                _ => server.client.submit(&run).is_problem(422, "unfinished_game"),
            }
            is_seen.load(Ordering::Relaxed).then_some(())
        })
    });
}
