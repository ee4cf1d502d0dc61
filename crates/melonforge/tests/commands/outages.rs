//! A server that is killed, stopped, or robbed of its database.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use melonforge_testbed::{
    Client, Cluster, Database, Engine, Player, Process, Run, SmallDisk, eventually, on_both_engines,
};
use serde_json::{Value, json};

use crate::desk::{BINARY, Desk, assert_failed};

on_both_engines!(
    kills_in_a_stream_of_runs_lose_none_that_was_acknowledged,
    kills_in_a_stream_of_fusions_lose_and_duplicate_nothing,
    sigterm_lets_a_request_that_is_under_way_finish,
);

const UNLIMITED: &str = "--write-rate 0 --read-rate 0 --run-interval 0 --log off";

fn serve(desk: &Desk, database: &Database) -> Process {
    Process::start(desk.command(&format!("{UNLIMITED} --database {}", database.url)))
}

fn kills() -> usize {
    if std::env::var_os("SOAK").is_some() { 50 } else { 3 }
}

/// Every run is there, with its loot and the reply that it first got, and every tally agrees with its rows.
fn assert_whole(client: &Client, database: &Database, acknowledged: &[(Run, Value)]) {
    for (run, receipt) in acknowledged {
        assert_eq!(&client.submit(run).expect(200), receipt);
    }
    for (run, receipt) in acknowledged {
        let items = &client.as_player(&run.player).warehouse()["items"];
        let won = receipt["loot"]["items"].as_array().unwrap();
        assert!(won.iter().all(|item| items.as_array().unwrap().contains(item)));
    }
    for (ours, theirs) in [
        ("SELECT CAST(SUM(players) AS BIGINT) FROM tallies", "SELECT 2 * COUNT(*) FROM bests"),
        (
            "SELECT score FROM bests WHERE period = 'all' ORDER BY player",
            "SELECT MAX(score) FROM runs GROUP BY player ORDER BY player",
        ),
    ] {
        assert_eq!(database.sql(ours), database.sql(theirs));
    }
}

fn kills_in_a_stream_of_runs_lose_none_that_was_acknowledged(engine: Engine) {
    let kills = kills();
    let (desk, database, nonces) = (Desk::new(), Database::new(engine), AtomicU64::new(0));
    let (mut acknowledged, mut cut_off) = (Vec::new(), Vec::new());
    for kill in 0..kills {
        let (mut server, (sender, replies)) = (serve(&desk, &database), mpsc::channel());
        let runs = |_| {
            let nonce = || nonces.fetch_add(1, Ordering::Relaxed);
            [0; 3]
                .map(|_| nonce())
                .map(|nonce| Player::named(&format!("P{}", nonce % 7)).play(nonce))
        };
        for runs in melonforge_testbed::at_once(4, runs) {
            let (client, sender) = (server.client.clone(), sender.clone());
            std::thread::spawn(move || {
                runs.into_iter()
                    .for_each(|run| sender.send((client.try_submit(&run), run)).unwrap())
            });
        }
        drop(sender);
        for (count, (reply, run)) in replies.into_iter().enumerate() {
            // At once after a reply, or a little way into the next write.
            if count == kill % 4 {
                std::thread::sleep(Duration::from_millis(kill as u64 * 7 % 30));
                server.child.kill().unwrap();
            }
            match reply {
                Some(reply) => acknowledged.push((run, reply.expect(201))),
                None => cut_off.push(run),
            }
        }
    }
    let server = serve(&desk, &database);
    assert!(acknowledged.len() >= kills && !cut_off.is_empty());
    assert_whole(&server.client, &database, &acknowledged);
    for run in &cut_off {
        assert!(matches!(server.client.submit(run).status, 200 | 201));
    }
    assert_eq!(database.count("runs"), acknowledged.len() + cut_off.len());
    println!("{kills} kills, {} acknowledged, {} cut off", acknowledged.len(), cut_off.len());
}

/// Each player fuses their first three swords, the next three and the last, with a key for each.
fn kills_in_a_stream_of_fusions_lose_and_duplicate_nothing(engine: Engine) {
    let (desk, database, mut sent) = (Desk::new(), Database::new(engine), Vec::new());
    let fuse = |client: &Client, (player, round): &(Player, u64)| {
        let body = json!({ "items": [3 * round + 1, 3 * round + 2, 3 * round + 3] }).to_string();
        let client = client.as_player(player).with("idempotency-key", &round.to_string());
        client.try_send("POST", "/api/warehouse/fuse", &body)
    };
    for kill in 0..kills() {
        let (mut server, (sender, replies)) = (serve(&desk, &database), mpsc::channel());
        for thread in 0..6 {
            let (client, sender) = (server.client.clone(), sender.clone());
            std::thread::spawn(move || {
                let player = |count: u64| Player::named(&format!("P{kill}-{thread}-{}", count / 3));
                for request in (0..).map(|count| (player(count), count % 3)) {
                    let reply = fuse(&client, &request).map(|reply| reply.expect(200));
                    let is_cut_off = reply.is_none();
                    sender.send((request, reply)).unwrap();
                    if is_cut_off {
                        break;
                    }
                }
            });
        }
        drop(sender);
        sent.extend(replies.iter().take(4 + kill % 5));
        std::thread::sleep(Duration::from_micros(kill as u64 * 1700 % 9000));
        server.child.kill().unwrap();
        sent.extend(replies);
    }
    let server = serve(&desk, &database);
    for (request, first) in &sent {
        let owner = server.client.as_player(&request.0);
        let before = fusions_in(&owner.warehouse());
        let again = fuse(&server.client, request).unwrap().expect(200);
        let after = fusions_in(&owner.warehouse());
        match first {
            Some(first) => assert!(again == *first && before > request.1 && after == before),
            None => assert_eq!(after, request.1 + 1),
        }
    }
    let cut_off = sent.iter().filter(|(_, reply)| reply.is_none()).count();
    assert_eq!(cut_off, 6 * kills());
    println!("{} kills, {} fusions acknowledged, {cut_off} cut off", kills(), sent.len() - cut_off);
}

/// How many ★1 swords a new player has made, having checked that the books agree with it.
fn fusions_in(warehouse: &Value) -> u64 {
    let swords = |star: u8| {
        let items = warehouse["items"].as_array().unwrap().iter();
        items.filter(|item| item["template"] == "wooden-sword" && item["star"] == star).count()
            as u64
    };
    let made = swords(1);
    let left = json!({ "iron": 60 - 8 * made, "stone": 45 - 6 * made, "gold": 5000 - 600 * made, "paper": 20 });
    assert_eq!((swords(0), &warehouse["materials"]), (9 - 3 * made, &left));
    made
}

fn sigterm_lets_a_request_that_is_under_way_finish(engine: Engine) {
    let (desk, database, run) = (Desk::new(), Database::new(engine), Player::named("Ann").play(1));
    let mut server = serve(&desk, &database);
    let body = json!({ "replay": run.replay.to_string() }).to_string();
    let head = format!(
        "POST /api/runs HTTP/1.1\r\nHost: here\r\nExpect: 100-continue\r\n\
        Authorization: Bearer {}\r\nContent-Length: {}\r\n\r\n",
        run.player.secret,
        body.len()
    );
    let mut stream = server.client.send_raw(&head).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.terminate();
    eventually(|| server.client.send_raw("").err());
    let mut reply = String::new();
    stream.write_all(body.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(database.count("runs"), 1);
}

#[test]
fn a_stopped_postgresql_gives_503_until_it_is_back() {
    let (desk, cluster, ann) = (Desk::new(), Cluster::create(), Player::named("Ann"));
    let database = Database::in_cluster(&cluster);
    let (server, first, second) = (serve(&desk, &database), ann.play(1), ann.play(2));
    let receipt = server.client.submit(&first).expect(201);
    cluster.stop();
    server.client.submit(&second).is_problem(503, "storage_unavailable");
    server.client.get("/healthz").is_problem(503, "storage_unavailable");
    cluster.start();
    let later = server.client.submit(&second).expect(201);
    server.client.get("/healthz").expect(200);
    assert_whole(&server.client, &database, &[(first, receipt), (second, later)]);
}

#[test]
fn a_full_disk_gives_503_and_is_unhealthy_until_there_is_room() {
    let (desk, ann) = (Desk::new(), Player::named("Ann"));
    let disk = SmallDisk::in_folder(desk.0.path(), 8);
    let serve = || {
        let mut command = disk.command(BINARY);
        command.args(
            "--listen 127.0.0.1:0 --run-interval 0 --log off --database disk/runs".split(' '),
        );
        // A new player whose commit fails must not count.
        command.args(["--new-players", "2"]);
        command
    };
    let server = Process::start(serve());
    let mut stored = vec![server.client.enter(&ann.play(0))];
    for run in [ann.play(1), Player::named("Bo").play(1)] {
        disk.fill();
        for _ in 0..3 {
            server.client.submit(&run).is_problem(503, "storage_unavailable");
            server.client.get("/healthz").is_problem(503, "storage_unavailable");
        }
        assert_eq!(server.client.run_ids("recent").len(), stored.len());
        // A full warehouse would still not fit.
        disk.make_some_room(500_000);
        server.client.get("/healthz").is_problem(503, "storage_unavailable");
        disk.make_room();
        server.client.get("/healthz").expect(200);
        stored.push(server.client.enter(&run));
    }
    disk.fill();
    // With no other request to tell it.
    eventually(|| (server.client.get("/healthz").status == 503).then_some(()));
    assert_failed(&serve().output().unwrap(), &["disk is full"]);
    let mut listed = server.client.run_ids("recent");
    listed.sort();
    assert_eq!(listed, stored);
}
