CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    origin TEXT NOT NULL,         -- A hash of the record that it began as, so that opening that again finds it
    revision INTEGER NOT NULL,
    -- The request that made this revision, as a hash, and the place that it led to. They answer its repeats.
    last_change TEXT NOT NULL DEFAULT '',
    last_place TEXT NOT NULL DEFAULT '0',
    updated INTEGER NOT NULL,     -- Unix time
    -- What lists show.
    title TEXT NOT NULL,          -- Empty unless someone gave it one
    seats TEXT NOT NULL,          -- A code for each seat's name, a line each
    moves INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX studies_by_owner ON studies (owner, origin);

-- A player's puzzle rating and the puzzles that come back to them, as JSON.
CREATE TABLE practice (
    player TEXT PRIMARY KEY,
    state TEXT NOT NULL
);
