-- In microseconds of Unix time. NULL for a game that ended under an earlier version.
ALTER TABLE games ADD COLUMN ended_at INTEGER;

-- What statistics need of a finished game. It is worked out from the record when one of its people first asks, and is
-- empty if the record is damaged.
CREATE TABLE scoresheets (
    game INTEGER PRIMARY KEY,     -- Its `number`
    sheet TEXT NOT NULL
);

-- From this version on, `participants.level` may also be a number.
