-- The same tables as in ../sqlite, where they are explained.

CREATE TABLE skin_boards (
    shapes TEXT PRIMARY KEY,
    skin TEXT NOT NULL
);

CREATE TABLE friend_groups (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code TEXT COLLATE "C" NOT NULL UNIQUE,
    owner BYTEA NOT NULL REFERENCES players,
    request_key TEXT,
    request BYTEA,
    state TEXT NOT NULL DEFAULT 'live',
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    round BIGINT NOT NULL,
    rules_version BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    skin_round BIGINT,
    UNIQUE (owner, request_key)
);
CREATE INDEX friend_groups_ending ON friend_groups (ends_at) WHERE state = 'live';

CREATE TABLE group_games (
    group_id BIGINT NOT NULL REFERENCES friend_groups,
    game BYTEA NOT NULL,
    round BIGINT NOT NULL,
    PRIMARY KEY (group_id, game)
);

CREATE TABLE group_skins (
    group_id BIGINT PRIMARY KEY REFERENCES friend_groups,
    bytes BIGINT NOT NULL,
    preview BYTEA NOT NULL,
    pack TEXT NOT NULL
);

CREATE TABLE group_storage (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    bytes BIGINT NOT NULL
);
INSERT INTO group_storage (id, bytes) VALUES (1, 0);

CREATE TABLE group_members (
    player BYTEA NOT NULL,
    group_id BIGINT NOT NULL REFERENCES friend_groups,
    joined_at BIGINT,
    removed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, group_id)
);
CREATE INDEX group_members_by_group ON group_members (group_id, removed);

CREATE TABLE group_reports (
    group_id BIGINT NOT NULL REFERENCES friend_groups,
    player BYTEA NOT NULL,
    reason TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (group_id, player)
);

ALTER TABLE runs ADD COLUMN group_id BIGINT;
ALTER TABLE runs ADD COLUMN group_result TEXT;
