//! Both engines' databases, and the answers that they gave.
//!
//! Groups, matches and a month's board age, so their answers are asked of a server whose clock
//! stands at the time of the recording. All the others must hold on any date.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use melonforge_api::time::DAY;
use melonforge_game::Mode;
use melonforge_server::{Config, Listeners, Skin, Store};
use melonforge_skin::Pack;
use melonforge_testbed::{Client, Database, Engine, Player, Process, eventually, on_both_engines};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use super::{assert_keeps, bytes, json, list, read, releases, releases_since_1_1};
use crate::desk::Desk;

on_both_engines!(
    a_database_gives_the_answers_that_it_gave_and_takes_new_runs,
    groups_and_matches_are_as_they_were_left,
    clearing_old_groups_away_takes_nothing_else,
    every_rank_of_1_0_0_is_intact
);

/// Fills an empty database with what a release stored.
pub fn restore(release: &Path, database: &Database, engine: Engine) {
    if engine == Engine::Sqlite {
        fs::write(database.folder.path().join("runs.sqlite"), bytes(release, "sqlite.db")).unwrap();
    } else {
        database.sql(&read(release, "postgres.sql"));
    }
}

/// The name of one of the files that go with an engine's database.
fn beside(engine: Engine, name: &str) -> String {
    format!("{}-{name}.json", if engine == Engine::Sqlite { "sqlite" } else { "postgres" })
}

fn lasting_exchanges(release: &Path, engine: Engine) -> impl Iterator<Item = Value> {
    list(release, &beside(engine, "answers")).into_iter().filter(|it| it["ages"] != true)
}

/// An idempotency key lasts a day.
fn renew_keys(database: &Database, now: i64) {
    database.sql(&format!("UPDATE answers SET at = {now}"));
}

fn assert_same_answer(client: &Client, exchange: &Value) {
    let [secret, method, path, key, body] =
        ["secret", "method", "path", "key", "body"].map(|it| exchange[it].as_str().unwrap());
    let mut client = client.with("authorization", &format!("Bearer {secret}"));
    if let Some(cookie) = exchange["cookie"].as_str() {
        client = client.with("cookie", cookie);
    }
    let reply = client.with("idempotency-key", key).send(method, &format!("/api/{path}"), body);
    let digest = json!({ "sha256": melonforge_api::hex(&Sha256::digest(&reply.bytes)) });
    let now = reply.expect(exchange["status"].as_u64().unwrap_or(200) as u16);
    assert_keeps(if now.is_null() { &digest } else { &now }, &exchange["reply"]);
}

/// A server in this process on a release's database, with a clock that stands still.
struct StoppedClock {
    client: Client,
    _runtime: Runtime,
    database: Database,
}

impl StoppedClock {
    fn days_after_recording(release: &Path, engine: Engine, days: i64) -> Self {
        let (runtime, database) = (Runtime::new().unwrap(), Database::new(engine));
        restore(release, &database, engine);
        let now = database.sql("SELECT MAX(at) FROM runs")[0].parse::<i64>().unwrap() + days * DAY;
        renew_keys(&database, now);
        let pack: Pack = read(release, "skin.json").parse().unwrap();
        let shapes = Mode::ALL.map(|mode| (mode, pack.shapes(mode).unwrap())).into();
        let mut config = Config::default();
        (config.clock, config.skins) =
            (Arc::new(move || now), vec![Skin { name: pack.name, shapes }]);
        (config.limits.read_rate, config.limits.write_rate) = (None, None);

        let game = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let client = Client::of(&format!("http://{}", game.local_addr().unwrap()));
        let store = runtime.block_on(Store::open_and_migrate(&database.url.parse().unwrap()));
        let (listeners, never) = (Listeners { game, metrics: None }, std::future::pending());
        runtime.spawn(melonforge_server::serve(listeners, store.unwrap(), config, never));
        Self { client, _runtime: runtime, database }
    }
}

fn a_database_gives_the_answers_that_it_gave_and_takes_new_runs(engine: Engine) {
    for release in releases() {
        let (desk, database) = (Desk::new(), Database::new(engine));
        restore(&release, &database, engine);
        renew_keys(&database, UNIX_EPOCH.elapsed().unwrap().as_millis() as i64);
        let mut command = desk.command(&format!("--log off --database {} --skin", database.url));
        command.arg(release.join("skin"));
        let server = Process::start(command);
        lasting_exchanges(&release, engine).for_each(|it| assert_same_answer(&server.client, &it));
        let run = server.client.enter(&Player::named("Dee").play(1));
        assert!(server.client.run_ids("all").contains(&run));
    }
}

fn groups_and_matches_are_as_they_were_left(engine: Engine) {
    for release in releases_since_1_1() {
        let server = StoppedClock::days_after_recording(&release, engine, 0);
        for exchange in list(&release, &beside(engine, "answers")) {
            assert_same_answer(&server.client, &exchange);
        }
        let list_reported = format!("groups --reported --json --database {}", server.database.url);
        let reported = Desk::new().json(&list_reported);
        assert_keeps(&reported[0], &json(&release, &beside(engine, "reported")));

        let under_way = json(&release, &beside(engine, "match"));
        let [code, secret] = ["code", "secret"].map(|it| under_way[it].as_str().unwrap());
        let player = Player { name: String::new(), secret: secret.into() };
        let heard = server.client.visit(code, &player).when(|heard| heard.reports > 0);
        assert_eq!(json!(heard.sides.map(|side| side.drops)), under_way["drops"]);
        assert!(heard.status.unwrap().you.is_some());
    }
}

fn clearing_old_groups_away_takes_nothing_else(engine: Engine) {
    for release in releases_since_1_1() {
        let server = StoppedClock::days_after_recording(&release, engine, 3650);
        eventually(|| (server.database.count("group_skins") == 0).then_some(()));
        lasting_exchanges(&release, engine).for_each(|it| assert_same_answer(&server.client, &it));
    }
}

/// The sample is first given two runs as 1.0.0 would have stored them, had it hosted the sample's skin.
fn every_rank_of_1_0_0_is_intact(engine: Engine) {
    let release = releases().into_iter().find(|release| release.ends_with("1.0.0")).unwrap();
    let (desk, database) = (Desk::new(), Database::new(engine));
    restore(&release, &database, engine);
    database.sql(
        "INSERT INTO runs (player, nonce, board, score, at, ranked, listed, replay)
            SELECT player, -nonce, 'classic/1/6a1055c87d4b98b2', score, at, 1, 1, replay FROM runs WHERE id < 3;
        INSERT INTO bests SELECT board, 'all', player, score, id, at FROM runs WHERE board NOT LIKE '%built-in'",
    );
    let boards = database.sql("SELECT DISTINCT board FROM bests ORDER BY 1");
    let ranking = |board: &String| {
        let ids = format!(
            "SELECT run FROM bests WHERE board = '{board}' AND period = 'all' ORDER BY score DESC, run"
        );
        database.sql(&ids).iter().map(|id| id.parse().unwrap()).collect::<Vec<i64>>()
    };
    let before: Vec<_> = boards.iter().map(ranking).collect();
    assert!(boards.len() > 1);

    let mut command = desk.command(&format!("--log off --database {} --skin", database.url));
    command.arg(release.join("skin"));
    let server = Process::start(command);
    let skins = server.client.get("/api/skins").expect(200).to_string();
    for (board, before) in boards.iter().zip(before) {
        let [mode, _, shapes] = board.split('/').collect::<Vec<_>>()[..] else { panic!("{board}") };
        assert!(shapes == "built-in" || skins.contains(shapes), "{skins}");
        let rows = server
            .client
            .get(&format!("/api/boards/{mode}?window=all&shapes={shapes}"))
            .expect(200);
        let ids: Vec<_> = rows["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["runId"].as_i64().unwrap())
            .collect();
        assert_eq!(ids, before);
    }
}
