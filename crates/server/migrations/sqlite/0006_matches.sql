-- What never changes of an online match. No id is used twice, since servers know matches by it.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    -- That of an invitation. It finds the match only until the start.
    short_code TEXT UNIQUE,
    -- For a group's match: a hash of the group's code, and the outlines as JSON.
    group_tag TEXT,
    outlines TEXT
) STRICT;

-- The rest, in narrow rows, since those in play are written several times a second.
CREATE TABLE match_states (
    match_id INTEGER PRIMARY KEY REFERENCES matches,
    -- It rises with each write.
    revision INTEGER NOT NULL,
    -- 1 from the start until both players are paid.
    is_live INTEGER NOT NULL,
    -- From this time a live one is taken for abandoned, and any other is deleted.
    due_at INTEGER NOT NULL,
    -- As JSON. A change in its form needs a migration.
    state TEXT NOT NULL
) STRICT;
CREATE INDEX match_states_due ON match_states (due_at);

-- They are deleted once the replay has them.
CREATE TABLE match_drops (
    match_id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    x INTEGER NOT NULL,
    PRIMARY KEY (match_id, side, tick)
) STRICT, WITHOUT ROWID;

-- Those who look for a quick match, and the code of the one that each was last given.
CREATE TABLE match_seekers (
    player BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    code TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX match_seekers_waiting ON match_seekers (ruleset, seen_at) WHERE code IS NULL;
