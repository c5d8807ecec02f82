-- The log of each of the latest hands. `tapes` keeps the recordings of hands from before this.
CREATE TABLE logs (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    log BLOB NOT NULL  -- JSON, compressed with zlib
) STRICT;

-- table/storage/format_3.py converts what it holds.
ALTER TABLE hand_in_play RENAME COLUMN play TO log;
