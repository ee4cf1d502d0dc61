//! A million runs from 100,000 players, written straight into the tables: playing them would take
//! half a day. They are the hard case, all on one leaderboard, with every player in every window.

use std::time::{SystemTime, UNIX_EPOCH};

use melonforge_api::RECENT_ROWS_EACH;
use melonforge_api::time::{day_of, month_of};
use melonforge_game::Mode;
use melonforge_testbed::{Database, Engine, Player};

const RULES_VERSION: u16 = Mode::Classic.rules().version;

pub const PLAYERS: usize = 100_000;
/// The last of each player's is today's challenge, so `recent` lies behind 100,000 runs that it leaves out.
const RUNS_EACH: usize = 10;

pub fn player(number: usize) -> Player {
    Player::named(&format!("P{number}"))
}

/// Every run holds the text of `replay`, so that rows have their real size.
pub fn store(database: &Database, engine: Engine, replay: &str) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64;
    let (day, month, at) = (day_of(now), month_of(now), now - 60_000);
    let (open, close, random) = match engine {
        Engine::Sqlite => ("x'", "'", "(abs(random()) % 1000 / 1000.0)"),
        Engine::Postgres => ("'\\x", "'", "random()"),
    };
    let row = |number| {
        let id = player(number).id().to_bytes().map(|byte| format!("{byte:02x}")).concat();
        format!("({open}{id}{close}, 'P{number}', {at})")
    };
    let players = (0..PLAYERS).map(row).collect::<Vec<_>>().join(",");
    database.sql(&format!("INSERT INTO players (id, name, created_at) VALUES {players}"));
    for nonce in 1..=RUNS_EACH {
        let day = if nonce == RUNS_EACH { day.to_string() } else { "NULL".into() };
        // Mostly low, with a long tail, and with far more distinct values than real games give.
        let score = format!("CAST(200 + 30000 * {random} * {random} * {random} AS BIGINT)");
        database.sql(&format!(
            "INSERT INTO runs (player, nonce, board, day, score, at, ranked, listed, replay) \
            SELECT id, {nonce}, 'classic/{RULES_VERSION}/built-in', {day}, {score}, {at}, 1, 1, '{replay}' \
            FROM players"
        ));
    }
    for (period, kind) in
        [("all".into(), ""), (format!("month {month}"), ""), (format!("day {day}"), "NOT")]
    {
        database.sql(&format!(
            "INSERT INTO bests (board, period, player, score, run, at) \
            SELECT board, '{period}', player, score, id, at FROM (SELECT board, player, score, id, at, \
                ROW_NUMBER() OVER (PARTITION BY player ORDER BY score DESC, id) AS place \
                FROM runs WHERE day IS {kind} NULL) AS placed WHERE place = 1"
        ));
    }
    database.sql(&format!(
        "INSERT INTO latest_runs (player, board, run) \
        SELECT player, board, id FROM runs WHERE day IS NULL AND nonce >= {RUNS_EACH} - {RECENT_ROWS_EACH}"
    ));
    for width in [1, 128] {
        database.sql(&format!(
            "INSERT INTO tallies (board, period, width, score, players) \
            SELECT board, period, {width}, score / {width} * {width}, COUNT(*) FROM bests GROUP BY 1, 2, 4"
        ));
    }
    database.sql(tidying(engine));
    assert_eq!(database.count("runs"), PLAYERS * RUNS_EACH);
}

/// What the database's own housekeeping would have done, while the rows came in.
pub fn tidying(engine: Engine) -> &'static str {
    match engine {
        Engine::Sqlite => "PRAGMA wal_checkpoint(TRUNCATE)",
        Engine::Postgres => "VACUUM ANALYZE",
    }
}
