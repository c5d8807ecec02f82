"""Takes what the host may not see out of a copy of the database, and puts it back.

A hand gets its hidden cards back only by being replaced whole. So nothing that was edited in the
plain part of a backup, such as a board or `published`, is ever put beside a hidden card.
"""

import itertools
import sqlite3
from contextlib import closing
from dataclasses import replace
from sqlite3 import Connection

from table.secrecy.visibility import known_cards
from table.storage import hands, stakes, tags
from table.storage.backup import key_tags, rows
from table.storage.schema import layout, migrate

TAGS = "tags", "control_tags"  # A control card's id may be close to those of the cards.
_RECORDINGS = "logs", "tapes"
_RESULTS = "hands", "hand_seats", "rulings"
_HIDDEN = "cards", "thrown", "drawn", "explanations"  # These are columns of a seat's row.

# These hands hold nothing that the host may not see. That can be told without any hidden card.
_BLANK = """
    SELECT began_at, number FROM hands
    WHERE number NOT IN (SELECT hand FROM logs UNION SELECT hand FROM tapes)
    AND (published OR NOT EXISTS (
        SELECT 1 FROM hand_seats WHERE hand = number
        AND (cards != shown OR thrown || drawn || explanations != '')
    ))
"""


def take_out(copy: Connection) -> bytes:
    """Returns it as the image of a database."""
    with closing(sqlite3.connect(":memory:")) as taken:
        migrate(taken)
        with taken:
            rows.replace(copy, taken, (*TAGS, *_RECORDINGS, *_RESULTS, "stakes"))
            key_tags.trust_only(taken, key_tags.of(copy))
            if not stakes.withhold(copy):
                stakes.forget(taken)
        image = taken.serialize()
    copy.create_function("known_cards", 3, known_cards)
    with copy:
        for table in (*TAGS, *_RECORDINGS):
            copy.execute(f"DELETE FROM {table}")
        rows.set_note(copy, key_tags.NOTE, "")
        copy.execute(
            "UPDATE hand_seats SET cards = known_cards(cards, shown, published), "
            "thrown = known_cards(thrown, '', published), "
            "drawn = known_cards(drawn, '', published), "
            "explanations = known_cards(explanations, '', published) "
            "FROM hands WHERE number = hand"
        )
    return image


def blank_hands(database: Connection) -> dict[float, int]:
    """Gives each one's number, by when it began."""
    return dict(database.execute(_BLANK))


def has_any(database: Connection) -> bool:
    (count,) = database.execute("SELECT count(*) FROM hands").fetchone()
    return bool(count > len(blank_hands(database)))


def put_hands_back(database: Connection, trusted: Connection) -> None:
    """Each blank hand that `trusted` has too is replaced, under the number that it has here."""
    blank = blank_hands(database)
    for began_at, theirs in trusted.execute("SELECT began_at, number FROM hands"):
        if (ours := blank.get(began_at)) is not None:
            _put_hand_back(database, ours, trusted, theirs)


def put_stakes_back(database: Connection, sealed: Connection) -> None:
    """A seal has them if they told who won the last hand. They hold only until the next."""
    if hands.last_began_at(database) == hands.last_began_at(sealed) and stakes.restored(sealed):
        rows.replace(sealed, database, ["stakes"])


def _put_hand_back(database: Connection, ours: int, trusted: Connection, theirs: int) -> None:
    if _result(database, ours) != _result(trusted, theirs):
        record, edited = hands.load(trusted, theirs), hands.load(database, ours)
        assert record
        assert edited
        reasons = record.reasons or edited.reasons  # A seal leaves them in the plain part.
        hands.amend(database, replace(record, reasons=reasons))  # This counts its figures again.
    hidden = ", ".join(_HIDDEN)
    database.executemany(
        f"UPDATE hand_seats SET ({hidden}) = (?, ?, ?, ?) WHERE hand = ? AND seat = ?",
        trusted.execute(f"SELECT {hidden}, ?, seat FROM hand_seats WHERE hand = ?", (ours, theirs)),
    )
    for table, column in zip(_RECORDINGS, ("log", "tape"), strict=True):
        found = trusted.execute(f"SELECT ?, {column} FROM {table} WHERE hand = ?", (ours, theirs))
        database.executemany(f"INSERT INTO {table} VALUES (?, ?)", found)


def _result(database: Connection, number: int) -> list[list[object]]:
    """All that is stored of how a hand ended, but for its number and its hidden cards."""
    found = []
    for table in _RESULTS:
        key, *columns = (name for name in layout()[table] if name not in _HIDDEN)
        query = f"SELECT {', '.join(columns)} FROM {table} WHERE {key} = ?"
        found.append(database.execute(query, (number,)).fetchall())
    return found


def add_tags(database: Connection, old: Connection) -> None:
    """What has been enrolled meanwhile stands. A new deck with an old one's name keeps it."""
    enrolled, cards = tags.load_all(database), tags.load(old)
    taken = tags.by_deck(tags.load(database).values()).keys()
    same = {card.deck for uid, card in cards.items() if enrolled.get(uid) == card}
    decks = tags.by_deck(cards.values()).keys()
    names = {deck: _free_name(deck, taken | decks) for deck in (decks & taken) - same}
    database.executemany(
        "INSERT OR IGNORE INTO tags VALUES (?, ?, ?)",
        [
            (uid, names.get(deck, deck), face)
            for uid, (deck, face) in cards.items()
            if uid not in enrolled
        ],
    )
    controls = [each for each in tags.load_controls(old).items() if each[0] not in enrolled]
    database.executemany("INSERT INTO control_tags VALUES (?, ?)", controls)


def _free_name(deck: str, taken: set[str]) -> str:
    names = (f"{deck[:20]} {n}" for n in itertools.count(2))
    return next(name for name in names if name not in taken)
