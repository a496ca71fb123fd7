-- 'hanp'
PRAGMA application_id = 1751215728;

-- Times are milliseconds since 1970. Seats count from 0.

CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Copies of a game that have diverged share it.
    id BLOB NOT NULL,
    kind TEXT NOT NULL,
    rules TEXT,
    level TEXT,
    date TEXT,
    practice INTEGER NOT NULL,
    started INTEGER NOT NULL,
    updated INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_id ON games (id);

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;

-- Owner 0 is whoever plays at this machine. The others are browsers, known by their token's hash.
CREATE TABLE owners (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash BLOB UNIQUE,
    seen INTEGER NOT NULL
) STRICT;
INSERT INTO owners VALUES (0, NULL, 0);

-- A row for each person at a game. All but the first three columns follow from the game, and are
-- here so that records need no replay.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    owner INTEGER NOT NULL REFERENCES owners ON DELETE CASCADE,
    kind TEXT NOT NULL,
    rules TEXT,
    level TEXT,
    date TEXT,
    practice INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    -- When it ended, or else when it began.
    time INTEGER NOT NULL,
    fate TEXT,
    turns INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_time ON seats (owner, time);
CREATE INDEX seats_by_kind ON seats (owner, kind, level, practice, time);
CREATE INDEX seats_unfinished ON seats (owner) WHERE fate IS NULL AND kind != 'mukjjippa';

CREATE TABLE settings (
    owner INTEGER NOT NULL REFERENCES owners ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    rules TEXT,
    game INTEGER REFERENCES games ON DELETE SET NULL,
    closed INTEGER NOT NULL,
    updated INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_game ON rooms (game);

-- Place 0 is the host's.
CREATE TABLE members (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    place INTEGER NOT NULL,
    owner INTEGER NOT NULL REFERENCES owners ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    wins INTEGER NOT NULL,
    wants_rematch INTEGER NOT NULL,
    PRIMARY KEY (room, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_owner ON members (owner);
