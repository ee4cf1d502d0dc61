//! Clients that fall silent, and a server that is told to stop.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::time::Duration;

use melonforge_server::ConnectionLimits;
use melonforge_testbed::{Client, Engine, Player, STALLED_REQUESTS, at_once, eventually};

use crate::site::Site;

const BRIEF: Duration = Duration::from_secs(1);
const FOR_EVER: Duration = Duration::from_secs(3600);

/// Waits until the server has closed it, and gives what came before that.
#[track_caller]
fn until_closed(mut stream: TcpStream) -> String {
    let mut text = String::new();
    let ending = stream.read_to_string(&mut text).map_err(|error| error.kind());
    assert!(matches!(ending, Ok(_) | Err(ErrorKind::ConnectionReset)), "{ending:?}");
    text
}

#[test]
fn by_default_headers_get_under_20_s_a_stall_under_60_and_a_stop_less_than_docker_gives() {
    let ConnectionLimits { header_time, body_time, stall_time, drain_time, .. } =
        ConnectionLimits::default();
    for (time, most) in [(header_time, 20), (body_time, 60), (stall_time, 60), (drain_time, 10)] {
        assert!(time < Duration::from_secs(most), "{time:?}");
    }
}

#[test]
fn connections_that_are_silent_half_way_through_a_request_or_idle_are_closed() {
    let site = Site::with(Engine::Sqlite, |config| {
        (config.connections.header_time, config.connections.body_time) = (BRIEF, BRIEF);
    });
    let streams = STALLED_REQUESTS.map(|text| site.client.send_raw(text).unwrap());
    let replies = streams.map(until_closed);
    let statuses = replies.each_ref().map(|reply| reply.split(' ').nth(1));
    assert_eq!(statuses, [None, None, Some("408"), Some("200")]);

    let mut dripping = site.client.send_raw("GET / HTTP/1.1\r\nLong: ").unwrap();
    eventually(|| dripping.write_all(b"a").err());
}

#[test]
fn a_client_that_takes_none_of_its_replies_is_closed() {
    let site = Site::with(Engine::Sqlite, |config| {
        (config.connections.header_time, config.connections.stall_time) = (FOR_EVER, BRIEF);
    });
    let request = "GET /api/openapi.json HTTP/1.1\r\nHost: here\r\n\r\n";
    let mut stream = site.client.send_raw(&request.repeat(500)).unwrap();
    eventually(|| stream.write_all(request.as_bytes()).err());
}

#[test]
fn at_the_limit_a_new_connection_takes_the_place_of_the_least_used() {
    let site = Site::with(Engine::Sqlite, |config| {
        (config.connections.most, config.connections.header_time) = (8, FOR_EVER);
    });
    let mut in_use = site.client.send_raw("").unwrap();
    let mut stalled = Vec::new();
    for text in STALLED_REQUESTS.iter().cycle().take(40) {
        let stream = site.client.send_raw(text).unwrap();
        // A reply shows that the server has accepted every connection so far.
        assert!(!text.ends_with("\r\n\r\n") || stream.peek(&mut [0]).unwrap() == 1);
        stalled.push(stream);
        in_use.write_all(b"HEAD /api/skins HTTP/1.1\r\nHost: here\r\n\r\n").unwrap();
        assert!(in_use.read(&mut [0; 2000]).unwrap() > 0);
    }
    site.enter(&Player::named("Ann").play(1));
    stalled.into_iter().take(20).for_each(|stream| _ = until_closed(stream));
}

#[test]
fn at_the_limit_a_request_that_the_server_is_working_on_is_spared() {
    let site = Site::with(Engine::Sqlite, |config| config.connections.most = 8);
    let [.., half_a_body, whole] = STALLED_REQUESTS;
    let rename =
        half_a_body.replace("Content-Length: 99", "Connection: close\r\nContent-Length: 11");
    // Another try is needed if the crowd came before the server had read the request.
    eventually(|| {
        let lock = site.database.lock_for_writing();
        let waiting = site.client.send_raw(&format!(r#"{rename}"name":""}}"#)).unwrap();
        let crowd = [whole; 30].map(|text| {
            let stream = site.client.send_raw(text).unwrap();
            stream.peek(&mut [0]).map(|_| stream).unwrap()
        });
        drop((lock, crowd));
        until_closed(waiting).starts_with("HTTP/1.1 200").then_some(())
    });
}

#[test]
fn headers_may_have_64_kb_but_no_more() {
    let site = Site::new(Engine::Sqlite);
    let status = |bytes| {
        let client = Client::of(&site.client.url).with("cookie", &"a".repeat(bytes));
        client.try_send("GET", "/api/skins", "").map(|reply| reply.status)
    };
    assert_eq!(status(65_000), Some(200));
    for bytes in [64 << 10, 200_000] {
        assert!(matches!(status(bytes), None | Some(431)), "{bytes}");
    }
}

#[test]
fn what_is_unfinished_when_the_drain_ends_is_cut_off_and_never_verified() {
    let (site, (stop, stopping)) = (Site::new(Engine::Sqlite), tokio::sync::oneshot::channel());
    let (client, wait_for_end) =
        site.add_server_until(async { stopping.await.unwrap() }, |config| {
            (config.limits.verifiers, config.connections.drain_time) =
                (NonZeroUsize::MIN, Duration::ZERO);
        });
    let runs = at_once(12, |number| Player::named(&number.to_string()).play(1));
    let (sender, replies) = mpsc::channel();
    for run in runs {
        let (client, sender) = (client.clone(), sender.clone());
        std::thread::spawn(move || sender.send(client.try_submit(&run)));
    }
    drop(sender);
    replies.recv().unwrap().unwrap().expect(201);
    stop.send(()).unwrap();
    wait_for_end();
    let stored = site.database.count("runs");
    let answered: Vec<_> = replies.into_iter().flatten().map(|reply| reply.expect(201)).collect();
    assert!(answered.len() < stored && stored < 12, "{} of {stored}", answered.len());
    assert_eq!(site.database.count("runs"), stored);
}
