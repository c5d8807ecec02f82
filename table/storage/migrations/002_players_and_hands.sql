-- Spare tags that give a host's command when they are laid on the table.
CREATE TABLE control_tags (
    uid BLOB PRIMARY KEY,
    command TEXT NOT NULL
) STRICT;

-- Hands refer to the id, so a player can be renamed, or come back after a year.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE seating (
    seat INTEGER PRIMARY KEY,
    player INTEGER NOT NULL UNIQUE REFERENCES players
) STRICT;

-- Only hands that are over. Cards are written as in 'As Td'.
CREATE TABLE hands (
    number INTEGER PRIMARY KEY,
    began_at REAL NOT NULL UNIQUE,  -- Unix time, which also tells a hand from a restored namesake
    game TEXT NOT NULL,
    deck TEXT NOT NULL,
    boards TEXT NOT NULL,  -- one for each run, parted by '/'
    rabbit TEXT NOT NULL,
    misdeal INTEGER NOT NULL,
    published INTEGER NOT NULL  -- whether cards that were never shown may be given out
) STRICT;

CREATE TABLE hand_seats (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER REFERENCES players,
    cards TEXT NOT NULL,
    shown TEXT NOT NULL,  -- those of its cards that the room saw
    folded_on TEXT,  -- the street
    folded_at REAL,  -- seconds into the hand
    PRIMARY KEY (hand, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX hands_of_player ON hand_seats (player, hand) WHERE player IS NOT NULL;

CREATE TABLE hand_events (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    n INTEGER NOT NULL,
    at REAL NOT NULL,  -- seconds into the hand
    reason TEXT NOT NULL,
    PRIMARY KEY (hand, n)
) STRICT, WITHOUT ROWID;

-- The flight recorder: what the readers reported, for the latest hands only.
CREATE TABLE tapes (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    tape BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;

-- One row, rewritten at each decision. It holds hidden cards, so it is left out of backups.
CREATE TABLE hand_in_play (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    play BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;
