-- A player with no row has an empty career.
CREATE TABLE careers (
    player BLOB PRIMARY KEY REFERENCES players,
    -- The same versioned JSON as in a reply.
    career TEXT NOT NULL
) STRICT;

-- Whether the first reply said that a daily challenge was out of date. Until this schema, one was
-- open from the start of its UTC day until an hour after its end.
ALTER TABLE runs ADD COLUMN missed_day INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET missed_day = 1
WHERE first_rank IS NULL AND (at < day * 86400000 OR at >= (day + 1) * 86400000 + 3600000);
