-- Each player's latest five listed runs on each leaderboard, daily challenges aside.
CREATE TABLE latest_runs (
    player BLOB NOT NULL,
    board TEXT NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (player, board, run)
) STRICT, WITHOUT ROWID;
INSERT INTO latest_runs (player, board, run)
SELECT player, board, id FROM (
    SELECT player, board, id, ROW_NUMBER() OVER (PARTITION BY player, board ORDER BY id DESC) AS place
    FROM runs WHERE listed = 1 AND day IS NULL
) AS placed WHERE place <= 5;
CREATE INDEX latest_runs_order ON latest_runs (board, run);

-- Who first handed in a daily game that began this way.
CREATE TABLE daily_openings (
    opening BLOB PRIMARY KEY,
    player BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- Loot that found the warehouse full. Any that a save still holds moves here at its next change.
CREATE TABLE waiting_items (
    player BLOB NOT NULL,
    id INTEGER NOT NULL,
    -- The same JSON as in a save.
    item TEXT NOT NULL,
    PRIMARY KEY (player, id)
) STRICT;
-- How many of those rows are this player's.
ALTER TABLE warehouses ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;

-- One row, which is rewritten to see whether the database takes writes.
CREATE TABLE write_check (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    noise BLOB NOT NULL
) STRICT;
