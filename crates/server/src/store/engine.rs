//! All that differs between the two engines.

#[derive(Debug)]
pub(super) struct Engine {
    pub readers: u32,
    pub writers: u32,
    /// Run on each new connection.
    pub settings: &'static str,
    /// Starts a transaction that will write.
    pub begin: &'static str,
    /// Reads a player, whom nobody else can change until the transaction ends.
    pub lock_player: &'static str,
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
        ]
    };
}

macro_rules! select_player {
    () => {
        "SELECT hidden, created_at, last_run_at, rewarded_ms FROM players WHERE id = $1"
    };
}

pub(super) static SQLITE: Engine = Engine {
    readers: 4,
    // SQLite has one writer at a time, and a queue for one connection is fairer than its busy loop.
    writers: 1,
    // FULL syncs the log at each commit, so that an acknowledged run outlives a power cut.
    settings: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    begin: "BEGIN IMMEDIATE",
    lock_player: select_player!(),
    migrations: migrations!("sqlite"),
};

pub(super) static POSTGRES: Engine = Engine {
    readers: 8,
    writers: 4,
    // The first keeps a frozen server from holding a player's lock for ever.
    settings: "SET idle_in_transaction_session_timeout = '10s'; \
        SELECT set_config('synchronous_commit', 'on', false) \
        WHERE current_setting('synchronous_commit') = 'off'",
    begin: "BEGIN ISOLATION LEVEL READ COMMITTED",
    lock_player: concat!(select_player!(), " FOR UPDATE"),
    migrations: migrations!("postgres"),
};
