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
