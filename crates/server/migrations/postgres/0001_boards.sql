-- The same tables as in ../sqlite, where their columns are explained.

CREATE TABLE players (
    id BYTEA PRIMARY KEY,
    name TEXT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    last_run_at BIGINT,
    rewarded_ms BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE runs (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player BYTEA NOT NULL REFERENCES players,
    nonce BIGINT NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    day BIGINT,
    score BIGINT NOT NULL,
    at BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0,
    listed BIGINT NOT NULL,
    first_rank BIGINT,
    loot TEXT,
    moves BYTEA,
    replay TEXT NOT NULL,
    UNIQUE (player, nonce)
);
CREATE INDEX runs_recent ON runs (board, id) WHERE listed = 1 AND day IS NULL;
CREATE UNIQUE INDEX runs_moves ON runs (moves) WHERE moves IS NOT NULL;

CREATE TABLE bests (
    board TEXT COLLATE "C" NOT NULL,
    period TEXT COLLATE "C" NOT NULL,
    player BYTEA NOT NULL,
    score BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player, board, period)
);
CREATE INDEX bests_ranking ON bests (board, period, score DESC, run);

CREATE TABLE tallies (
    board TEXT COLLATE "C" NOT NULL,
    period TEXT COLLATE "C" NOT NULL,
    width BIGINT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, period, width, score)
);
