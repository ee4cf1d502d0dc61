-- The same table as in ../sqlite, where it is explained.

CREATE TABLE cookie_key (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    key BYTEA NOT NULL
);
