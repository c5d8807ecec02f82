-- The log of each of the latest hands. `tapes` keeps the recordings of hands from before this.
CREATE TABLE logs (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    log BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;

-- The hands of which the table could not tell the winner, or the host has named one or called
-- two boards, or that had a draw.
CREATE TABLE rulings (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    ruling TEXT NOT NULL  -- JSON
) STRICT;

-- `hand_in_play` now holds a log too, which table/storage/upgrade_from_3.py makes of what it held.

-- A backup's stacks, blinds and button. After a restore they wait here for the table to take up.
CREATE TABLE stakes (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    stakes TEXT NOT NULL  -- JSON
) STRICT;

-- The hands that wait for the delayed view. They hold hidden cards, and are left out of backups.
CREATE TABLE delayed (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hands BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;

-- What is known of when a hand was dealt. Without a row, its `began_at` is taken as it stands.
CREATE TABLE dates (
    began_at REAL PRIMARY KEY,
    boot TEXT,  -- Within one boot, the time between two hands is right whatever the date.
    shift_s REAL NOT NULL,  -- The true time was this much later.
    source TEXT NOT NULL CHECK (source IN ('none', 'clock', 'host')),
    opens_night INTEGER  -- The host said that it does, or that it does not.
) STRICT;

-- The hidden part of each restored backup that no card has opened yet.
CREATE TABLE sealed (
    id BLOB PRIMARY KEY,
    seal BLOB NOT NULL
) STRICT;

-- Each player's phone. Its id is a digest of its key, and opens nothing.
CREATE TABLE phones (
    id TEXT PRIMARY KEY,
    player INTEGER NOT NULL UNIQUE REFERENCES players
) STRICT;

-- This phone stood for the seat at the deal, and alone may read its hidden cards.
ALTER TABLE hand_seats ADD COLUMN phone TEXT;

-- A seat's discard, in Pineapple or a draw. Its `cards` are then those that it ended with.
ALTER TABLE hand_seats ADD COLUMN discarded_at REAL;  -- seconds into the hand
ALTER TABLE hand_seats ADD COLUMN discarded INTEGER;  -- how many cards, if the table could tell
ALTER TABLE hand_seats ADD COLUMN thrown TEXT NOT NULL DEFAULT '';
ALTER TABLE hand_seats ADD COLUMN drawn TEXT NOT NULL DEFAULT '';

-- What each night came to for each player, in cents. Tonight's has only those who have left.
CREATE TABLE results (
    night REAL NOT NULL,  -- Its accounts were opened then, by the table's own clock.
    who INTEGER NOT NULL,
    played_at REAL,  -- This is the true time, if the table had it.
    bought INTEGER NOT NULL,
    holds INTEGER NOT NULL,
    currency TEXT NOT NULL,
    counted INTEGER NOT NULL,
    PRIMARY KEY (night, who)
) STRICT, WITHOUT ROWID;

-- Each season but the first begins with the first night at or after this.
CREATE TABLE seasons (
    night REAL PRIMARY KEY
) STRICT;

-- table/storage/upgrade_from_3.py works these out for the hands that are there already.
ALTER TABLE tallies ADD COLUMN preflops INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN vpip INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN pfr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN showdowns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN showdowns_won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN pot INTEGER;
-- What its chips were: empty for plain ones, 'tournament', or a worth's cents, chips and currency.
ALTER TABLE tallies ADD COLUMN unit TEXT NOT NULL DEFAULT '';

-- A player now has a row for each unit, since chips of different worths don't add up.
DROP TABLE totals;
CREATE TABLE totals (
    who INTEGER NOT NULL,
    unit TEXT NOT NULL,
    hands INTEGER NOT NULL,
    flops INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    unshown INTEGER NOT NULL,
    races INTEGER NOT NULL,
    race_pots REAL NOT NULL,
    race_equity REAL NOT NULL,
    race_variance REAL NOT NULL,
    with_bets INTEGER NOT NULL,
    net INTEGER NOT NULL,
    preflops INTEGER NOT NULL,
    vpip INTEGER NOT NULL,
    pfr INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    PRIMARY KEY (who, unit)
) STRICT;

-- These players are bots. Each has a built-in's name, or an address.
CREATE TABLE bots (
    player INTEGER PRIMARY KEY REFERENCES players,
    bot TEXT NOT NULL
) STRICT;

-- Why a bot made each move, as JSON. It tells of the cards, and is as secret as they are.
ALTER TABLE hand_seats ADD COLUMN explanations TEXT NOT NULL DEFAULT '';
