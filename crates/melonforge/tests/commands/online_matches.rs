//! Online matches on servers that are killed, lose their database, or stand behind a pooler or a proxy.

use std::fs::File;

use melonforge_api::matches::{Closing, Command, Drop, Hold, Play};
use melonforge_game::Format;
use melonforge_testbed::{
    Client, Cluster, Contender, Database, Engine, Nginx, Player, Pooler, Process, Socket,
    eventually, match_replay, next_turn,
};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::group_hosting::manuals_nginx_lines;

/// It logs all that it can, to the file `log`.
fn serve(desk: &Desk, url: &str, log: &str) -> Process {
    let mut command =
        desk.command(&format!("--log debug --trusted-proxy 127.0.0.1 --database {url}"));
    command.stderr(File::create(desk.path(log)).unwrap());
    Process::start(command)
}

fn players() -> [Player; 2] {
    ["Ann", "Bo"].map(Player::named)
}

/// A match in which each has played as far as the countdown allows.
fn under_way(servers: [&Client; 2]) -> (String, [Contender; 2]) {
    let code = servers[0].invite(Format::Attack);
    let mut pair = Contender::pair(servers, &code);
    play_on(&mut pair);
    (code, pair)
}

/// Gives all that has been acknowledged.
fn play_on(pair: &mut [Contender; 2]) -> [Play; 2] {
    (0..2).for_each(|_| assert!(next_turn(pair)));
    pair[0].socket.heard().sides
}

/// Tries again when it is told to, as the page does.
fn come_back(server: &Client, code: &str, side: usize) -> Socket {
    eventually(|| {
        let socket = server.knock(code, &players()[side]);
        let heard = socket.when(|heard| heard.status.is_some() || heard.closing.is_some());
        heard.status.map(|_| socket)
    })
}

/// Both have the one result that `verify` gives, with every `acknowledged` drop, and are paid once.
fn assert_settled(desk: &Desk, server: &Client, sockets: [&Socket; 2], acknowledged: &[Play; 2]) {
    let result = sockets[0].result();
    assert_eq!(sockets[1].result(), result);
    desk.write("match.txt", &result.replay);
    let verified = desk.json("verify match.txt --json").remove(0);
    assert_eq!(
        json!([verified["winner"], verified["scores"], verified["over"], verified["forfeited"]]),
        json!([result.winner, result.scores, true, null])
    );
    for (side, made) in match_replay(&result.replay).inputs.into_iter().enumerate() {
        assert!(!made.is_empty());
        assert_eq!(Vec::from_iter(made.into_iter().filter_map(Drop::of)), acknowledged[side].drops);
        sockets[side].seat_when(side, |seat| seat.loot.is_some());
        assert_eq!(server.as_player(&players()[side]).warehouse()["revision"], 1);
    }
}

fn finish(desk: &Desk, server: &Client, mut pair: [Contender; 2]) {
    let acknowledged = pair.each_ref().map(Contender::stored);
    pair.iter_mut().for_each(Contender::let_go);
    assert_settled(desk, server, pair.each_ref().map(|it| &it.socket), &acknowledged);
}

#[test]
fn the_only_server_is_killed_in_mid_match_and_again_as_it_ends() {
    let desk = Desk::new();
    let restart = |killed: Process| {
        drop(killed);
        serve(&desk, "runs.sqlite", "log")
    };
    let server = serve(&desk, "runs.sqlite", "log");
    let (code, pair) = under_way([&server.client; 2]);
    let server = restart(server);
    let acknowledged = pair[0].socket.heard().sides;
    let mut pair = [0, 1].map(|side| Contender::at(come_back(&server.client, &code, side)));
    assert!(pair.iter().all(|it| it.socket.heard().sides == acknowledged));

    let acknowledged = play_on(&mut pair);
    pair.iter_mut().for_each(Contender::let_go);
    let server = restart(server);
    let sockets = [0, 1].map(|side| come_back(&server.client, &code, side));
    assert_settled(&desk, &server.client, sockets.each_ref(), &acknowledged);
}

#[test]
fn one_of_two_servers_is_killed_and_its_player_goes_on_at_the_other() {
    let (desk, database) = (Desk::new(), Database::new(Engine::Postgres));
    let [stays, killed] = ["first", "second"].map(|log| serve(&desk, &database.url, log));
    let (code, [ann, bo]) = under_way([&stays.client, &killed.client]);
    drop(killed);
    ann.socket.seat_when(1, |seat| seat.hold == Some(Hold::ServerDown));
    let mut pair = [ann, Contender::at(come_back(&stays.client, &code, 1))];
    assert_eq!(pair[1].socket.heard().sides, bo.socket.heard().sides);
    play_on(&mut pair);
    finish(&desk, &stays.client, pair);
}

/// Stopping PostgreSQL would come to the same, but only once each server had waited seconds for it.
fn set_reachable(database: &Database, from: &Database, is_reachable: bool) {
    let name = database.url.rsplit('/').next().unwrap();
    from.sql(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {is_reachable}"));
    if !is_reachable {
        from.sql(&format!(
            "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = '{name}'"
        ));
    }
}

#[test]
fn a_match_on_two_servers_outlasts_an_outage_of_their_database_and_they_listen_again() {
    let (desk, [database, other]) = (Desk::new(), [Engine::Postgres; 2].map(Database::new));
    let servers = ["first", "second"].map(|log| serve(&desk, &database.url, log));
    let (code, pair) = under_way(servers.each_ref().map(|it| &it.client));
    let acknowledged = pair[0].socket.heard().sides;
    set_reachable(&database, &other, false);
    pair.iter().for_each(|it| assert_eq!(it.socket.closing(), Closing::TryAgain));
    assert_eq!(servers[0].client.knock(&code, &players()[0]).closing(), Closing::TryAgain);
    set_reachable(&database, &other, true);

    let mut pair = [0, 1].map(|side| Contender::at(come_back(&servers[side].client, &code, side)));
    assert!(pair.iter().all(|it| it.socket.heard().sides == acknowledged));
    play_on(&mut pair);
    // A server with no match would not listen again.
    let _watchers = servers.each_ref().map(|it| it.client.visit(&code, &Player::named("Cy")));
    finish(&desk, &servers[0].client, pair);
    let listeners = "pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    eventually(|| (database.count(listeners) == 2).then_some(()));
}

#[test]
fn behind_a_pooler_in_transaction_mode_two_servers_say_that_they_poll_and_a_match_works() {
    let (desk, cluster) = (Desk::new(), Cluster::create());
    let settings = "ignore_startup_parameters = extra_float_digits\npool_mode = transaction";
    let (pooler, database) = (Pooler::start(&cluster, settings), Database::in_cluster(&cluster));
    let servers = ["first", "second"].map(|log| serve(&desk, &pooler.url(&database.url), log));
    for log in ["first", "second"] {
        eventually(|| desk.read(log).contains("LISTEN hears nothing").then_some(()));
    }
    let (code, mut pair) = under_way(servers.each_ref().map(|it| &it.client));
    let watcher = servers[1].client.visit(&code, &Player::named("Cy"));
    let stored = pair.each_ref().map(Contender::stored);
    watcher.when(|heard| heard.sides == stored);
    pair[0].socket.send(&Command::Resign);
    pair[1].loot();
    // No server writes a match that is over unless it is asked to, so only polling can tell of this.
    pair[0].socket.send(&Command::Rematch(true));
    pair[1].socket.seat_when(0, |seat| seat.wants_rematch);
}

#[test]
fn the_manuals_nginx_passes_a_match_on_also_under_a_sub_path() {
    for path in ["", "/melon"] {
        let desk = Desk::new();
        let server = serve(&desk, "runs.sqlite", "log");
        let nginx = Nginx::start(&manuals_nginx_lines(&server.client, path));
        let site = Client::of(&format!("{}{path}", nginx.url));
        let elsewhere = site.with("origin", "https://example.org").open_socket();
        elsewhere.err().unwrap().is_problem(403, "other_origin");
        let page = site.with("origin", &nginx.url);
        finish(&desk, &page, under_way([&page; 2]).1);
        page.get("/").expect(200);
    }
}

#[test]
fn no_code_or_secret_is_logged() {
    let (desk, [ann, bo]) = (Desk::new(), players());
    let server = serve(&desk, "runs.sqlite", "log");
    let client = server.client.as_player(&ann);
    let group = client.create_group("Us", &Value::Null).group_code();
    let wanted = json!({ "format": "duel", "mode": "classic", "group": group });
    let made = client.post("matches", wanted).expect(201);
    let [code, short] = ["code", "shortCode"].map(|field| made[field].as_str().unwrap());
    for path in ["/?match=", "/api/matches/", "/api/match-socket?match="] {
        [code, short].iter().for_each(|code| _ = client.get(&format!("{path}{code}")));
    }
    for secret in [code, short, &group, &ann.secret] {
        for path in ["/", "/api/match/", "/melon/api/matches/quick/", "/api/runs/", "/api/boards/"]
        {
            client.get(&format!("{path}{secret}")).is_problem(404, "not_found");
        }
        client.send("POST", &format!("/api/groups/{secret}/players/{secret}"), "").expect(405);
        let mut stream = client.send_raw(&format!("{secret} /api/me HTTP/1.0\r\n\r\n")).unwrap();
        std::io::copy(&mut stream, &mut std::io::sink()).unwrap();
    }
    let mut pair = Contender::pair([&client; 2], short);
    pair[1].socket.send_text(&format!("{code} {}", bo.secret));
    pair[1].socket.closing();
    let log = desk.read("log");
    assert!(log.contains("/api/matches/{code}") && log.contains("BadMessage"), "{log}");
    assert!(log.contains(r#"path="unknown""#) && log.contains("method=unknown"), "{log}");
    for secret in [code, short, &group, &ann.secret, &bo.secret] {
        assert!(!log.contains(secret), "{secret} is in\n{log}");
    }
}
