//! All that differs between the two engines.

#[derive(Debug)]
pub(super) struct Engine {
    pub readers: u32,
    pub writers: u32,
    /// Run on each new connection. PostgreSQL has none, since a pooler would hand them to others.
    pub settings: Option<&'static str>,
    /// Run before the last connection is closed.
    pub closing: Option<&'static str>,
    /// Starts a transaction that will write.
    pub begin: &'static str,
    /// Reads a player, whom nobody else can change until the transaction ends.
    pub lock_player: &'static str,
    /// Reads the group with a code in the same way.
    pub lock_group: &'static str,
    /// Stores each item of the JSON array `$2` as a waiting item of player `$1`.
    pub insert_waiting: &'static str,
    /// The statements that take many matches at once.
    pub matches: MatchStatements,
    /// Keeps other servers from pairing players until the transaction ends.
    pub lock_seekers: Option<&'static str>,
    /// Keeps other servers from migrating until the transaction ends.
    pub lock_schema: Option<&'static str>,
    /// Gives the names of the tables that the connection sees.
    pub list_tables: &'static str,
    /// In order, from version 1. A released one is never edited: its checksum is in users' databases.
    pub migrations: &'static [(&'static str, &'static str)],
}

/// Each takes its rows as `$1`, a JSON array of arrays, so one statement serves any number of matches.
#[derive(Debug)]
pub(super) struct MatchStatements {
    /// `[id]`. It locks them in the order of their ids, so no two servers wait for each other in a circle.
    pub lock_states: &'static str,
    /// `[id, revision]`, for those that are past that revision.
    pub read_states: &'static str,
    /// `[id, is_live, due_at, state]`.
    pub write_states: &'static str,
    /// `[id, side, tick, x]`.
    pub insert_drops: &'static str,
    /// `[id, side, tick]`, for the drops from that tick on, as the items of a JSON array.
    pub read_drops: &'static str,
}

macro_rules! match_statements {
    ($rows:literal, $lock:literal) => {
        MatchStatements {
            lock_states: concat!(
                "SELECT match_id, revision, state FROM match_states WHERE match_id IN \
                (SELECT CAST(value ->> 0 AS BIGINT) FROM ", $rows, ") ORDER BY match_id", $lock
            ),
            read_states: concat!(
                "SELECT match_id, revision, state FROM ", $rows, " CROSS JOIN match_states \
                WHERE match_id = CAST(value ->> 0 AS BIGINT) AND revision > CAST(value ->> 1 AS BIGINT)"
            ),
            write_states: concat!(
                "UPDATE match_states SET revision = revision + 1, is_live = CAST(value ->> 1 AS BIGINT), \
                due_at = CAST(value ->> 2 AS BIGINT), state = value ->> 3 FROM ", $rows,
                " WHERE match_id = CAST(value ->> 0 AS BIGINT)"
            ),
            insert_drops: concat!(
                "INSERT INTO match_drops (match_id, side, tick, x) SELECT CAST(value ->> 0 AS BIGINT), \
                CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT) FROM ",
                $rows
            ),
            // As a join, PostgreSQL would read the whole table while that is small.
            read_drops: concat!(
                "SELECT CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), \
                (SELECT COALESCE(string_agg('[' || tick || ',' || x || ']', ',' ORDER BY tick), '') \
                FROM match_drops WHERE match_id = CAST(value ->> 0 AS BIGINT) \
                AND side = CAST(value ->> 1 AS BIGINT) AND tick >= CAST(value ->> 2 AS BIGINT)) FROM ",
                $rows
            ),
        }
    };
}

macro_rules! migrations {
    ($folder:literal) => {
        &[
            ("boards", include_str!(concat!("../../migrations/", $folder, "/0001_boards.sql"))),
            ("forge", include_str!(concat!("../../migrations/", $folder, "/0002_forge.sql"))),
            (
                "cookie key",
                include_str!(concat!("../../migrations/", $folder, "/0003_cookie_key.sql")),
            ),
            ("hosting", include_str!(concat!("../../migrations/", $folder, "/0004_hosting.sql"))),
            ("groups", include_str!(concat!("../../migrations/", $folder, "/0005_groups.sql"))),
            ("matches", include_str!(concat!("../../migrations/", $folder, "/0006_matches.sql"))),
            ("careers", include_str!(concat!("../../migrations/", $folder, "/0007_careers.sql"))),
        ]
    };
}

macro_rules! select_player {
    () => {
        "SELECT hidden, created_at, last_run_at, rewarded_ms FROM players WHERE id = $1"
    };
}

macro_rules! select_group {
    () => {
        "SELECT id, owner, state, title, mode, rules_version, round, ends_at, skin_round \
        FROM friend_groups WHERE code = $1"
    };
}
pub(super) use select_group;

pub(super) static SQLITE: Engine = Engine {
    readers: 4,
    // SQLite has one writer at a time, and a queue for one connection is fairer than its busy loop.
    writers: 1,
    // FULL syncs the log at each commit, so that an acknowledged run outlives a power cut.
    // Without `secure_delete`, a deleted group's pictures would stay in the file's free pages.
    settings: Some("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"),
    // SQLite does this by itself only if no other program has the file open.
    closing: Some("PRAGMA wal_checkpoint(PASSIVE)"),
    begin: "BEGIN IMMEDIATE",
    lock_player: select_player!(),
    lock_group: select_group!(),
    insert_waiting: "INSERT INTO waiting_items (player, id, item) \
        SELECT $1, value ->> 'id', value FROM json_each($2)",
    matches: match_statements!("json_each($1)", ""),
    lock_seekers: None,
    lock_schema: None,
    list_tables: "SELECT name FROM sqlite_schema WHERE type = 'table'",
    migrations: migrations!("sqlite"),
};

pub(super) static POSTGRES: Engine = Engine {
    readers: 8,
    writers: 4,
    settings: None,
    closing: None,
    // The time limit keeps a frozen server from holding a player's lock for ever.
    begin: "BEGIN ISOLATION LEVEL READ COMMITTED; \
        SET LOCAL idle_in_transaction_session_timeout = '10s'; \
        SELECT set_config('synchronous_commit', 'on', true) \
        WHERE current_setting('synchronous_commit') = 'off'",
    lock_player: concat!(select_player!(), " FOR UPDATE"),
    lock_group: concat!(select_group!(), " FOR UPDATE"),
    insert_waiting: "INSERT INTO waiting_items (player, id, item) \
        SELECT $1, CAST(value ->> 'id' AS BIGINT), CAST(value AS TEXT) \
        FROM json_array_elements(CAST($2 AS JSON))",
    matches: match_statements!("json_array_elements(CAST($1 AS JSON))", " FOR UPDATE"),
    // The numbers are "pairs" and "melon" in ASCII.
    lock_seekers: Some("DO 'BEGIN PERFORM pg_advisory_xact_lock(482670637683); END'"),
    lock_schema: Some("DO 'BEGIN PERFORM pg_advisory_xact_lock(469853040494); END'"),
    list_tables: "SELECT CAST(relname AS TEXT) FROM pg_class \
        WHERE relkind = 'r' AND pg_table_is_visible(oid)",
    migrations: migrations!("postgres"),
};
