-- `time` and `chat` stay as they are. The other tables step aside until their rows have moved.
ALTER TABLE players RENAME TO old_players;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE seats RENAME TO old_seats;
DROP INDEX open_games;
DROP INDEX lobby;
DROP INDEX due_games;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL
) WITHOUT ROWID;

-- A player may have several tokens.
CREATE TABLE credentials (
    token_hash BLOB PRIMARY KEY,
    player TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,   -- The order of creation
    id TEXT NOT NULL UNIQUE,
    created INTEGER NOT NULL,     -- Unix time
    creator TEXT NOT NULL,        -- Stays when someone else becomes the host
    public INTEGER NOT NULL,
    ending TEXT,                  -- Such as 'goal', or 'unknown' after damage; NULL until it is over
    due INTEGER,                  -- The server time of a clock's end, or 0 if a computer is to move
    turn_event INTEGER,           -- The number of the game's one 'turn' event
    -- What lists show, so that they need not replay records. Blank if lost to damage.
    rules TEXT NOT NULL,
    clock TEXT,
    position TEXT NOT NULL,
    moves INTEGER NOT NULL,
    turn INTEGER,
    -- The game itself: JSON for what a record cannot hold, and .hop text.
    state TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX open_games ON games (created, creator) WHERE ending IS NULL;
CREATE INDEX lobby ON games (created) WHERE public AND ending IS NULL;
CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;

-- Who holds each seat of each game.
CREATE TABLE participants (
    game TEXT,
    seat INTEGER,                 -- From 1
    holder TEXT,                  -- 'open', 'reserved', 'person' or 'computer'; NULL if lost to damage
    player TEXT,                  -- The person, or whom the seat is reserved for
    name TEXT NOT NULL,           -- The person's, when they sat down
    level TEXT,                   -- The computer's
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX participants_by_player ON participants (player, holder) WHERE player IS NOT NULL;

-- People whose seat went to the computer. The game is still one of theirs.
CREATE TABLE former_participants (
    player TEXT,
    game TEXT,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

-- Each seat's place in a game that is over. 1 is best.
CREATE TABLE results (
    game TEXT,
    seat INTEGER,
    place INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

-- What happened, in order. A turn is deleted once a later event of its game has been added. The
-- newest row is therefore never deleted, which is what keeps a number from being used twice.
CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,           -- 'created', 'seated', 'started', 'turn' or 'ended'
    revision INTEGER NOT NULL,
    seat INTEGER,                 -- That was taken, or is to move
    player TEXT                   -- The person in that seat
);
