-- A player with no row has what every new player has.
CREATE TABLE warehouses (
    player BLOB PRIMARY KEY REFERENCES players,
    -- The same versioned JSON as an exported save.
    save TEXT NOT NULL
) STRICT;

-- The first answer to each Idempotency-Key.
CREATE TABLE answers (
    player BLOB NOT NULL REFERENCES players,
    key TEXT NOT NULL,
    -- A hash of the route and the body.
    request BLOB NOT NULL,
    answer TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player, key)
) STRICT;
CREATE INDEX answers_age ON answers (player, at);
