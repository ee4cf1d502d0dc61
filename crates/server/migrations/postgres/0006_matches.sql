-- The same tables as in ../sqlite, where they are explained.

CREATE TABLE matches (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code TEXT COLLATE "C" NOT NULL UNIQUE,
    short_code TEXT COLLATE "C" UNIQUE,
    group_tag TEXT,
    outlines TEXT
);

-- With room left in its pages, a row is rewritten in its own and needs no vacuum.
CREATE TABLE match_states (
    match_id BIGINT PRIMARY KEY REFERENCES matches,
    revision BIGINT NOT NULL,
    is_live BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    state TEXT NOT NULL
) WITH (fillfactor = 50);
CREATE INDEX match_states_due ON match_states (due_at);

CREATE TABLE match_drops (
    match_id BIGINT NOT NULL,
    side BIGINT NOT NULL,
    tick BIGINT NOT NULL,
    x BIGINT NOT NULL,
    PRIMARY KEY (match_id, side, tick)
);

CREATE TABLE match_seekers (
    player BYTEA PRIMARY KEY,
    name TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    code TEXT
);
CREATE INDEX match_seekers_waiting ON match_seekers (ruleset, seen_at) WHERE code IS NULL;
