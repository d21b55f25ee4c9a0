CREATE TABLE time (now INTEGER NOT NULL);
INSERT INTO time VALUES (0);

CREATE TABLE players (token_hash BLOB PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE games (
    id TEXT NOT NULL UNIQUE,
    created INTEGER NOT NULL,
    host TEXT NOT NULL,
    public INTEGER NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0,
    due INTEGER,
    listing TEXT NOT NULL DEFAULT '',
    state TEXT NOT NULL DEFAULT '',
    record TEXT NOT NULL DEFAULT ''
);
CREATE INDEX open_games ON games (created, host) WHERE NOT ended;
CREATE INDEX lobby ON games (created) WHERE public AND NOT ended;
CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;

CREATE TABLE seats (player TEXT, game TEXT, PRIMARY KEY (player, game)) WITHOUT ROWID;

CREATE TABLE chat (
    game TEXT, number INTEGER, seat INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
