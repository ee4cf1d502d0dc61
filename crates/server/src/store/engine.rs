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
    /// Keeps other servers from migrating until the transaction ends.
    pub lock_schema: Option<&'static str>,
    /// Gives the names of the tables that the connection sees.
    pub list_tables: &'static str,
    /// In order, from version 1. A released one is never edited: its checksum is in users' databases.
    pub migrations: &'static [(&'static str, &'static str)],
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
    // The number is "melon" in ASCII.
    lock_schema: Some("DO 'BEGIN PERFORM pg_advisory_xact_lock(469853040494); END'"),
    list_tables: "SELECT CAST(relname AS TEXT) FROM pg_class \
        WHERE relkind = 'r' AND pg_table_is_visible(oid)",
    migrations: migrations!("postgres"),
};
