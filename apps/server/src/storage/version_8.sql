-- Times are Unix time.
ALTER TABLE players ADD COLUMN is_muted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN is_banned INTEGER NOT NULL DEFAULT 0;
-- They have asked to be deleted, and their name has yet to be taken out of their games.
ALTER TABLE players ADD COLUMN is_leaving INTEGER NOT NULL DEFAULT 0;
CREATE INDEX restricted_players ON players (id) WHERE is_muted OR is_banned;
CREATE INDEX leaving_players ON players (id) WHERE is_leaving;

-- A token is a device.
ALTER TABLE credentials ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE credentials ADD COLUMN used INTEGER NOT NULL DEFAULT 0;
-- Its first use ends the player's other tokens.
ALTER TABLE credentials ADD COLUMN is_replacement INTEGER NOT NULL DEFAULT 0;
ALTER TABLE credentials ADD COLUMN push TEXT;   -- Its Web Push subscription, as JSON
UPDATE credentials SET used = unixepoch();
CREATE INDEX credentials_by_player ON credentials (player);
CREATE INDEX push_endpoints ON credentials (push ->> 'endpoint') WHERE push IS NOT NULL;

-- The username is the player's name.
CREATE TABLE accounts (
    player TEXT PRIMARY KEY,
    upper_shape TEXT NOT NULL UNIQUE,   -- What the name looks like in capitals
    lower_shape TEXT NOT NULL UNIQUE,   -- And in small letters
    password TEXT NOT NULL,             -- An Argon2id hash. Empty after a reset
    is_admin INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE recovery_codes (
    player TEXT,
    code_hash BLOB,
    PRIMARY KEY (player, code_hash)
) WITHOUT ROWID;

CREATE TABLE relations (
    player TEXT,
    other TEXT,
    is_blocked INTEGER NOT NULL,        -- Otherwise followed
    PRIMARY KEY (player, other)
) WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other);

CREATE TABLE ratings (
    player TEXT,
    kind TEXT,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    is_provisional INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) WITHOUT ROWID;
CREATE INDEX leaders ON ratings (kind, is_provisional, rating DESC);

-- What each rated game did to each of its players. It is written with the game's result.
CREATE TABLE rating_changes (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    rating_before INTEGER NOT NULL,
    deviation_before INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    time INTEGER NOT NULL,
    UNIQUE (game, player)
);
CREATE INDEX rating_histories ON rating_changes (player, kind);
CREATE INDEX rating_changes_by_player ON rating_changes (player);

-- So that a player's unfinished games are found without reading all the others.
ALTER TABLE participants ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
UPDATE participants SET is_over = 1 WHERE game IN (SELECT id FROM games WHERE ending IS NOT NULL);
CREATE INDEX unfinished_by_player ON participants (player) WHERE player IS NOT NULL AND NOT is_over;
CREATE INDEX former_participants_by_game ON former_participants (game);

-- Who said it. NULL for an older line whose seat has changed hands or names since.
ALTER TABLE chat ADD COLUMN player TEXT;
UPDATE chat SET player = (
    SELECT player FROM participants WHERE game = chat.game AND seat = chat.seat AND name = chat.name
);
CREATE INDEX chat_by_player ON chat (player);

CREATE TABLE reports (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    player TEXT NOT NULL,
    game TEXT,
    text TEXT NOT NULL,
    is_closed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX reports_by_reporter ON reports (reporter);

CREATE TABLE admin_log (
    number INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    admin TEXT,                         -- NULL for the command line
    act TEXT NOT NULL,
    subject TEXT NOT NULL,
    count INTEGER NOT NULL
);

-- One row.
CREATE TABLE settings (
    is_registration_open INTEGER NOT NULL,
    push_key BLOB                       -- The secret that signs Web Push, made when first needed
);
INSERT INTO settings VALUES (1, NULL);
