//! The server's sockets, as the system sees them.

use std::fs;

use melonforge_testbed::{Client, Player, Process, STALLED_REQUESTS, eventually};

use crate::desk::Desk;

#[test]
fn more_stalled_connections_than_there_are_descriptors_stop_nobody() {
    let desk = Desk::new();
    let server =
        desk.serve(desk.script("env", r#"ulimit -S -n 64 && ulimit -H -n 256 && exec "$0""#));
    let limits = fs::read_to_string(format!("/proc/{}/limits", server.child.id())).unwrap();
    let open_files = limits.lines().find(|line| line.contains("open files")).unwrap();
    assert_eq!(open_files.split_whitespace().nth(3), Some("256"));

    let stalled = STALLED_REQUESTS.iter().cycle().take(400);
    let _stalled: Vec<_> = stalled.map(|text| server.client.send_raw(text).unwrap()).collect();
    server.client.enter(&Player::named("Ann").play(1));
    Client::of(&server.client.url).get("/healthz").expect(200);
    let log = desk.read("log");
    assert_eq!(log.matches("128 connections are open").count(), 1, "{log}");
}

#[test]
fn a_silent_connection_has_a_keepalive_timer() {
    const KEEPALIVE_TIMER: &str = "02:";
    let desk = Desk::new();
    let server = Process::start(desk.command("--log off"));
    let stream = server.client.send_raw("").unwrap();
    let ports = [stream.peer_addr(), stream.local_addr()]
        .map(|end| format!(":{:04X}", end.unwrap().port()));
    eventually(|| {
        let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
        let mut sockets = sockets.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        let ours = sockets.find(|it| it[1].ends_with(&ports[0]) && it[2].ends_with(&ports[1]))?;
        ours[5].starts_with(KEEPALIVE_TIMER).then_some(())
    });
}

#[test]
fn after_sigterm_with_half_a_request_open_the_file_alone_has_every_run() {
    let desk = Desk::new();
    let mut server = Process::start(desk.command("--log off"));
    let _stalled = STALLED_REQUESTS.map(|text| server.client.send_raw(text).unwrap());
    server.client.enter(&Player::named("Ann").play(1));
    server.terminate();
    assert!(server.child.wait().unwrap().success());
    assert_eq!(desk.list(""), ["runs.sqlite"]);
    assert_eq!(desk.json("runs --json")[0]["name"], "Ann");
}

/// The interfaces are in a network of the test's own.
#[test]
fn on_all_interfaces_it_prints_the_address_for_a_phone_and_in_a_terminal_a_qr_code() {
    let desk = Desk::new();
    let script = r#"
        ip link set lo up && ip link add wifi type veth peer name docker0 || exit
        for address in "10.8.0.2/24 dev wifi" "192.168.1.20/24 dev wifi" "172.17.0.1/16 dev docker0"; do
            ip address add $address
        done
        ip link set wifi up && ip link set docker0 up
        until ip link show wifi | grep -q 'state UP'; do sleep 0.1; done
        cat > serve <<'END'
            : > log
            "$BINARY" --listen "$1" 2> log &
            until grep -q 'Ctrl+C' log; do kill -0 $! || exit; sleep 0.05; done
            kill $! && wait
END
        export BINARY="$0"
        sh serve 0.0.0.0:8080 > piped && sh serve 127.0.0.1:8080 > local
        script -qec 'sh serve 0.0.0.0:8080' /dev/null > terminal"#;
    let output = desk.script("unshare -Urn", script).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let here = "Melonforge is at http://127.0.0.1:8080/\n";
    let phone =
        "A phone on the same network can open http://192.168.1.20:8080/ or http://10.8.0.2:8080/\n";
    let piped = desk.read("piped");
    assert_eq!(desk.read("local"), here);
    assert!(piped.starts_with(&[here, phone].concat()) && !piped.contains('█'), "{piped}");

    let terminal = desk.read("terminal");
    let rows = terminal.lines().filter_map(|line| line.split_once("231m")?.1.split_once('\x1b'));
    let rows: Vec<Vec<char>> = rows.map(|(row, _)| row.chars().collect()).collect();
    let mut picture =
        rqrr::PreparedImage::prepare_from_bitmap(rows[0].len() * 4, rows.len() * 8, |x, y| {
            ['█', ['▀', '▄'][y / 4 % 2]].contains(&rows[y / 8][x / 4])
        });
    assert_eq!(picture.detect_grids()[0].decode().unwrap().1, "http://192.168.1.20:8080/");
}
