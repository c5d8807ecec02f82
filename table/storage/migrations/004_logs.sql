-- The log of each of the latest hands. `tapes` keeps the recordings of hands from before this.
CREATE TABLE logs (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    log BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;

-- The hands of which the table could not tell the winner, or the host has named one.
CREATE TABLE rulings (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    ruling TEXT NOT NULL  -- JSON
) STRICT;

-- `hand_in_play` now holds a log too, which table/storage/upgrade_from_3.py makes of what it held.
