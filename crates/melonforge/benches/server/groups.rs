//! 100,000 groups among the crowd, written straight into the tables. Most have 8 players, and one in
//! ten has 120, which fills its leaderboard. All are in their second round.

use std::time::UNIX_EPOCH;

use melonforge_game::Mode;
use melonforge_testbed::{Database, Engine};

use crate::crowd::PLAYERS;

const RULES_VERSION: u16 = Mode::Classic.rules().version;

pub const GROUPS: usize = 100_000;

/// Spread over the index, as random ones are.
pub fn code(number: usize) -> String {
    format!("{:012}{number:012}", number * 7_368_787 % 1_000_003)
}

/// How many rows the leaderboard of a group has. Its first player has the group's number.
pub fn rows(number: usize) -> usize {
    if number.is_multiple_of(10) { 100 } else { 8 }
}

pub fn store(database: &Database, engine: Engine) {
    let ends_at = UNIX_EPOCH.elapsed().unwrap().as_millis() + 86_400_000;
    let codes = (0..GROUPS).map(|number| format!("({number}, '{}')", code(number)));
    let seats = (0..120).map(|seat| format!("({seat})"));
    let [codes, seats] = [codes.collect::<Vec<_>>(), seats.collect()].map(|rows| rows.join(","));
    let board = |round| format!("'classic/{RULES_VERSION}/group-' || group_id || '-round-{round}'");
    let (last, present) = (board(1), board(2));
    database.sql(&format!(
        "CREATE TABLE codes (number BIGINT, code TEXT); INSERT INTO codes VALUES {codes};
        CREATE TABLE seats (seat BIGINT); INSERT INTO seats VALUES {seats};
        CREATE TABLE numbered AS SELECT CAST(SUBSTR(name, 2) AS BIGINT) AS number, id FROM players;
        CREATE INDEX numbered_players ON numbered (number);
        INSERT INTO friend_groups (code, owner, title, mode, created_at, round, rules_version, ends_at, skin_round)
            SELECT code, id, 'Group ' || codes.number, 'classic', 0, 2, {RULES_VERSION}, {ends_at}, 1
            FROM codes JOIN numbered ON numbered.number = codes.number;
        CREATE TABLE seated AS SELECT friend_groups.id AS group_id, numbered.id AS player, seat,
                300 + (codes.number * 31 + seat * 977) % 3000 AS score
            FROM codes JOIN friend_groups ON friend_groups.code = codes.code
            JOIN seats ON seat < 8 OR codes.number % 10 = 0
            JOIN numbered ON numbered.number = (codes.number + seat) % {PLAYERS};
        INSERT INTO group_members (player, group_id, joined_at) SELECT player, group_id, 0 FROM seated ORDER BY 1, 2;
        INSERT INTO bests (board, period, player, score, run, at)
            SELECT {present}, 'all', player, score, seat, 0 FROM seated
            UNION ALL SELECT {last}, 'all', player, score, seat, 0 FROM seated WHERE seat < 2;
        INSERT INTO tallies (board, period, width, score, players)
            SELECT {present}, 'all', width, score / width * width, COUNT(*)
            FROM seated, (SELECT 1 AS width UNION SELECT 128) AS widths GROUP BY 1, 3, 4;
        DROP TABLE codes; DROP TABLE seats; DROP TABLE numbered; DROP TABLE seated"
    ));
    database.sql(crate::crowd::tidying(engine));
    assert_eq!(database.count("friend_groups"), GROUPS);
}
