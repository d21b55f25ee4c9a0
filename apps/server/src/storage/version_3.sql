-- The latest `sequence` that clients were given. Every commit saves it, as it does the time.
ALTER TABLE time ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
