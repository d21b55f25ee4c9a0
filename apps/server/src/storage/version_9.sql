CREATE TABLE tournaments (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    created INTEGER NOT NULL,           -- Unix time
    organiser TEXT NOT NULL,
    is_public INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    is_awake INTEGER NOT NULL,          -- It has a game under way, or something to do at a set time
    state TEXT NOT NULL                 -- JSON, as in the next two tables
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX public_tournaments ON tournaments (is_over) WHERE is_public;
CREATE INDEX awake_tournaments ON tournaments (number) WHERE is_awake;

CREATE TABLE entrants (
    tournament TEXT,
    number INTEGER,                     -- From 0, with no gaps
    player TEXT NOT NULL,               -- Or an id that the tournament has made up
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE pairings (
    tournament TEXT,
    number INTEGER,                     -- From 0, with no gaps
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;

CREATE INDEX archive ON games (created) WHERE public AND ending IS NOT NULL;
CREATE INDEX participants_by_name ON participants (name COLLATE NOCASE) WHERE holder = 'person';
