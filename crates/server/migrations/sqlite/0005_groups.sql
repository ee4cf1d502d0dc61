-- The first hosted skin that had these shapes. Its leaderboards are stored under the shapes alone, as
-- all were before skins had their own. Those of any other skin with them have its name in their key.
CREATE TABLE skin_boards (
    shapes TEXT PRIMARY KEY,
    skin TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- A group that has gone keeps its row, without its title, so that its link can say what became of it.
CREATE TABLE friend_groups (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    owner BLOB NOT NULL REFERENCES players,
    -- The Idempotency-Key that it was made with, and a hash of that request.
    request_key TEXT,
    request BLOB,
    -- 'live', 'deleted' or 'expired'.
    state TEXT NOT NULL DEFAULT 'live',
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- The present round: its number, rules version and end.
    round INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    -- The round in which its skin was put on, or null for the built-in fruit.
    skin_round INTEGER,
    UNIQUE (owner, request_key)
) STRICT;
CREATE INDEX friend_groups_ending ON friend_groups (ends_at) WHERE state = 'live';

-- A hash of each mode and shapes that a group has played, and the last round that had them.
CREATE TABLE group_games (
    group_id INTEGER NOT NULL REFERENCES friend_groups,
    game BLOB NOT NULL,
    round INTEGER NOT NULL,
    PRIMARY KEY (group_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE group_skins (
    group_id INTEGER PRIMARY KEY REFERENCES friend_groups,
    -- The size of the next two.
    bytes INTEGER NOT NULL,
    -- The JPEG that a chat shows for the link.
    preview BLOB NOT NULL,
    pack TEXT NOT NULL
) STRICT;

-- One row: the sum of those bytes.
CREATE TABLE group_storage (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    bytes INTEGER NOT NULL
) STRICT;
INSERT INTO group_storage (id, bytes) VALUES (1, 0);

CREATE TABLE group_members (
    player BLOB NOT NULL,
    group_id INTEGER NOT NULL REFERENCES friend_groups,
    -- Null once they have left.
    joined_at INTEGER,
    -- Set by the group's owner.
    removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, group_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_members_by_group ON group_members (group_id, removed);

CREATE TABLE group_reports (
    group_id INTEGER NOT NULL REFERENCES friend_groups,
    player BLOB NOT NULL,
    reason TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (group_id, player)
) STRICT, WITHOUT ROWID;

-- The group that a run was played for, and as JSON what the first reply said that it did there.
-- Such a run is listed only while the group's owner has not removed its player.
ALTER TABLE runs ADD COLUMN group_id INTEGER;
ALTER TABLE runs ADD COLUMN group_result TEXT;
