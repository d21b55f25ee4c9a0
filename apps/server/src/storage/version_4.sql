-- The ids of the players who may read a line, as a JSON array. NULL if anyone may.
ALTER TABLE chat ADD COLUMN readers TEXT;
