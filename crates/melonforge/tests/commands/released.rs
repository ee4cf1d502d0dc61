//! What each release stored opens whole. `cargo xtask fixtures` records a release's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use melonforge_forge::{Tables, Warehouse};
use melonforge_testbed::{Database, Engine, Player, Process, on_both_engines};
use serde_json::Value;

use crate::desk::Desk;

on_both_engines!(
    a_database_gives_the_answers_that_it_gave_and_takes_new_runs,
    every_rank_of_1_0_0_is_intact
);

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let releases: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(releases.iter().any(|release| release.ends_with(env!("CARGO_PKG_VERSION"))));
    releases
}

fn read(release: &Path, name: &str) -> String {
    fs::read_to_string(release.join(name)).unwrap()
}

fn list(release: &Path, name: &str) -> Vec<Value> {
    serde_json::from_str(&read(release, name)).unwrap()
}

/// Fills an empty database with what a release stored.
pub fn restore(release: &Path, database: &Database, engine: Engine) {
    if engine == Engine::Sqlite {
        fs::copy(release.join("sqlite.db"), database.folder.path().join("runs.sqlite")).unwrap();
    } else {
        database.sql(&read(release, "postgres.sql"));
    }
}

/// A later release may add fields, but changes none.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[track_caller]
fn assert_keeps(now: &Value, then: &Value) {
    assert!(keeps(now, then), "it was\n{then}\nand is\n{now}");
}

#[test]
fn a_replay_ends_as_it_did() {
    let desk = Desk::new();
    for game in releases().iter().flat_map(|release| list(release, "replays.json")) {
        desk.write("game.txt", game["replay"].as_str().unwrap());
        assert_keeps(&desk.json("verify game.txt --json")[0], &game["result"]);
    }
}

#[test]
fn a_pack_has_its_pictures_and_its_shapes_in_both_forms() {
    for release in releases() {
        let (desk, whole) = (Desk::new(), read(&release, "skin.json"));
        let whole: Value = serde_json::from_str(&whole).unwrap();
        let replay = list(&release, "replays.json")[0]["replay"].clone();
        let replay: melonforge_game::Replay = replay.as_str().unwrap().parse().unwrap();
        for pack in ["skin", "skin.json"] {
            let export = desk.command("export game.html --skin").arg(release.join(pack)).output();
            assert_eq!(String::from_utf8_lossy(&export.unwrap().stderr), "");
            let page = desk.read("game.html");
            let offer = page.split("data-skin=").nth(1).unwrap().split(['>', '<']).nth(1).unwrap();
            assert_keeps(&serde_json::from_str(offer).unwrap(), &whole);
            let pack: melonforge_skin::Pack = offer.parse().unwrap();
            assert_eq!(pack.shapes(replay.ruleset.mode).ok(), replay.shapes);
        }
    }
}

#[test]
fn a_forge_save_loses_nothing() {
    for release in releases() {
        let then = read(&release, "forge-save.json");
        let now = Warehouse::import(&Tables::standard(), &then).unwrap().save();
        let [now, then] = [now, then].map(|save| save.parse::<Value>().unwrap());
        assert_keeps(&now["warehouse"], &then["warehouse"]);
    }
}

fn a_database_gives_the_answers_that_it_gave_and_takes_new_runs(engine: Engine) {
    for release in releases() {
        let (desk, database) = (Desk::new(), Database::new(engine));
        restore(&release, &database, engine);
        let answers =
            if engine == Engine::Sqlite { "sqlite-answers.json" } else { "postgres-answers.json" };
        // An idempotency key lasts a day.
        database
            .sql(&format!("UPDATE answers SET at = {}", UNIX_EPOCH.elapsed().unwrap().as_millis()));
        let server =
            Process::start(desk.command(&format!("--log off --database {}", database.url)));
        for exchange in list(&release, answers) {
            let [secret, method, path, key, body] = ["secret", "method", "path", "key", "body"]
                .map(|it| exchange[it].as_str().unwrap());
            let client = server.client.with("authorization", &format!("Bearer {secret}"));
            let reply =
                client.with("idempotency-key", key).send(method, &format!("/api/{path}"), body);
            assert_keeps(&reply.expect(200), &exchange["reply"]);
        }
        let run = server.client.enter(&Player::named("Dee").play(1));
        assert!(server.client.run_ids("all").contains(&run));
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
