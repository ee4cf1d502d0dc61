-- Moments are in ms since 1970, and flags are 0 or 1.

CREATE TABLE players (
    -- A hash of the player's secret.
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    last_run_at INTEGER,
    -- The play time that has been paid for.
    rewarded_ms INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    player BLOB NOT NULL REFERENCES players,
    nonce INTEGER NOT NULL,
    -- mode/rules version/shapes
    board TEXT NOT NULL,
    -- The date of a daily challenge, in days since 1970.
    day INTEGER,
    score INTEGER NOT NULL,
    at INTEGER NOT NULL,
    -- Whether its shapes had a board when it arrived.
    ranked INTEGER NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    -- Ranked, and neither it nor its player is hidden.
    listed INTEGER NOT NULL,
    -- The rank and the loot that the first reply gave. The loot is JSON, or null if it was not paid for.
    first_rank INTEGER,
    loot TEXT,
    -- For a daily challenge, a hash of the game without its player and nonce.
    moves BLOB,
    replay TEXT NOT NULL,
    UNIQUE (player, nonce)
) STRICT;
CREATE INDEX runs_recent ON runs (board, id) WHERE listed = 1 AND day IS NULL;
CREATE UNIQUE INDEX runs_moves ON runs (moves) WHERE moves IS NOT NULL;

-- Each player's best listed run in each period: 'all', 'month N' or 'day N', counted from 1970.
CREATE TABLE bests (
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    player BLOB NOT NULL,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player, board, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_ranking ON bests (board, period, score DESC, run);

-- How many of those have one of the `width` scores from `score` up. Each is counted at width 1 and
-- at width 128, so that a rank is a short sum, not a count of players.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    width INTEGER NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, period, width, score)
) STRICT, WITHOUT ROWID;
