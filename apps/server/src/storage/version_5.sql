-- An unfinished game's .hop text, in parts, so that a move rewrites nothing long.
-- Until it ends, its `games.record` has only the moves since the last part.
CREATE TABLE record_parts (
    game INTEGER,                 -- Its `number`
    entries INTEGER,              -- The length of the move list with this part; 0 for the first
    text TEXT NOT NULL,
    PRIMARY KEY (game, entries)
) WITHOUT ROWID;

INSERT INTO record_parts SELECT number, 0, record FROM games WHERE ending IS NULL;
UPDATE games SET record = '' WHERE ending IS NULL;
