-- One row: the random key that seals players' cookies. Every server of this database uses it.
CREATE TABLE cookie_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    key BLOB NOT NULL
) STRICT;
