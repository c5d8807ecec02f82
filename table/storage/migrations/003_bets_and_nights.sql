ALTER TABLE hands ADD COLUMN revealed_at REAL;  -- seconds into the hand
ALTER TABLE hands ADD COLUMN revealed_on INTEGER;  -- how many cards the board had then
ALTER TABLE hands ADD COLUMN bets TEXT;  -- JSON

-- The rest is worked out from the hands, and only from the cards that may be given out.

-- A night runs from its first hand to the next night's.
CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL UNIQUE REFERENCES hands ON DELETE CASCADE
) STRICT;

-- What each hand adds to a report. table/records/tally.py describes the columns.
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
