-- Format 3 is the first that was released, so this makes it from nothing.

CREATE TABLE tags (
    uid BLOB PRIMARY KEY,
    deck TEXT NOT NULL,
    face TEXT NOT NULL,
    UNIQUE (deck, face)
) STRICT;

-- The secret that opens each private view.
CREATE TABLE keys (
    role TEXT PRIMARY KEY,
    key TEXT NOT NULL
) STRICT;

-- What the daemon remembers for other commands, such as the address that it last served on.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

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
    published INTEGER NOT NULL,  -- whether cards that were never shown may be given out
    revealed_at REAL,  -- seconds into the hand
    revealed_on INTEGER,  -- how many cards the board had then
    bets TEXT  -- JSON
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

-- The rest is worked out from the hands, and only from the cards that may be given out.

-- A night runs from its first hand to the next night's.
CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL UNIQUE REFERENCES hands ON DELETE CASCADE
) STRICT;

-- What each hand adds to a report. table/tally.py describes the columns.
CREATE TABLE tallies (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    who INTEGER NOT NULL,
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
    staked REAL,
    beat REAL,
    beat_on INTEGER,
    gap REAL,
    strength INTEGER,
    PRIMARY KEY (hand, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX tallies_of_player ON tallies (who, hand);

-- The tallies of all nights, kept added up so that no report has to read them.
CREATE TABLE totals (
    who INTEGER PRIMARY KEY,
    hands INTEGER NOT NULL,
    flops INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    unshown INTEGER NOT NULL,
    races INTEGER NOT NULL,
    race_pots REAL NOT NULL,
    race_equity REAL NOT NULL,
    race_variance REAL NOT NULL,
    with_bets INTEGER NOT NULL,
    net INTEGER NOT NULL
) STRICT;
