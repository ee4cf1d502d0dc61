-- The same tables as in ../sqlite, where their columns are explained.

CREATE TABLE careers (
    player BYTEA PRIMARY KEY REFERENCES players,
    -- Not JSONB, which refuses a name that has a NUL in it.
    career TEXT NOT NULL
);

ALTER TABLE runs ADD COLUMN missed_day BIGINT NOT NULL DEFAULT 0;
UPDATE runs SET missed_day = 1
WHERE first_rank IS NULL AND (at < day * 86400000 OR at >= (day + 1) * 86400000 + 3600000);
