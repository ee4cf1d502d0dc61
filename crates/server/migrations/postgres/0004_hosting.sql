-- The same tables as in ../sqlite, where they are explained.

CREATE TABLE latest_runs (
    player BYTEA NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    run BIGINT NOT NULL,
    PRIMARY KEY (player, board, run)
);
INSERT INTO latest_runs (player, board, run)
SELECT player, board, id FROM (
    SELECT player, board, id, ROW_NUMBER() OVER (PARTITION BY player, board ORDER BY id DESC) AS place
    FROM runs WHERE listed = 1 AND day IS NULL
) AS placed WHERE place <= 5;
CREATE INDEX latest_runs_order ON latest_runs (board, run);

CREATE TABLE daily_openings (
    opening BYTEA PRIMARY KEY,
    player BYTEA NOT NULL
);

CREATE TABLE waiting_items (
    player BYTEA NOT NULL,
    id BIGINT NOT NULL,
    item TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
ALTER TABLE warehouses ADD COLUMN waiting BIGINT NOT NULL DEFAULT 0;

CREATE TABLE write_check (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    noise BYTEA NOT NULL
);
