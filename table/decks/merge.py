"""Whether a deck file agrees with itself, and with what is enrolled."""

from collections.abc import Iterable, Mapping

from table.cards import Card
from table.decks import ids
from table.decks.csv_file import Row
from table.decks.names import deck_command, described
from table.errors import UserError
from table.storage.tags import Meaning


def new_tags(rows: Iterable[Row], enrolled: Mapping[bytes, Meaning]) -> dict[bytes, Meaning]:
    """The rows that are not enrolled yet. Raises at the first that can't be."""
    tagged = {meaning: uid for uid, meaning in enrolled.items() if isinstance(meaning, Card)}
    earlier: dict[bytes | Meaning, Row] = {}
    new = {}
    for row in rows:
        number, uid, meaning = row
        tag = f"tag {ids.written(uid)}"
        if first := earlier.get(uid):
            clash = f"{tag} is {described(first.meaning)} in row {first.number}. Remove one."
        elif isinstance(meaning, Card) and (first := earlier.get(meaning)):
            clash = f"{described(meaning)} is in row {first.number} too. Remove one."
        elif (known := enrolled.get(uid, meaning)) != meaning:
            clash = f"{tag} is already {described(known)}. {_cure(known)}"
        elif isinstance(meaning, Card) and tagged.get(meaning, uid) != uid:
            clash = f"{described(meaning)} already has another tag. {_cure(meaning)}"
        else:
            earlier[uid] = earlier[meaning] = row
            if uid not in enrolled:
                new[uid] = meaning
            continue
        raise UserError(f"Row {number}: {clash}")
    return new


def _cure(meaning: Meaning) -> str:
    forget = ("forget", *meaning) if isinstance(meaning, Card) else ("control", meaning, "--forget")
    return f"Remove the row, or first run: {deck_command(*forget)}"
