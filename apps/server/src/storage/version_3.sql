-- The latest `sequence` that clients were given. Every commit saves it, as it does the time.
ALTER TABLE time ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;

-- A host with no seat finds their unfinished games in their own list.
INSERT OR IGNORE INTO former_participants (player, game)
    SELECT creator, id FROM games WHERE ending IS NULL
    EXCEPT SELECT player, game FROM participants;
