-- The same tables as in ../sqlite, where their columns are explained.

CREATE TABLE warehouses (
    player BYTEA PRIMARY KEY REFERENCES players,
    save TEXT NOT NULL
);

CREATE TABLE answers (
    player BYTEA NOT NULL REFERENCES players,
    key TEXT COLLATE "C" NOT NULL,
    request BYTEA NOT NULL,
    answer TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player, key)
);
CREATE INDEX answers_age ON answers (player, at);
