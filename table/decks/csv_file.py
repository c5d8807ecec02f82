"""The deck file: CSV, written to survive a spreadsheet, and read as one saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

import equity
from table.cards import Card
from table.commands import CONTROLS
from table.decks import ids
from table.decks.names import deck_name, one_face
from table.errors import UserError
from table.storage.tags import Meaning

MAX_BYTES = 1_000_000  # That is some 700 decks.

_HEADER = ("deck", "card", "tag")
_SYNONYMS = {"id": "tag", "uid": "tag", "tag id": "tag"}
_DELIMITERS = ",;\t"
# Marks a name that could pass for a number, date or truth value. No name has a colon of its own.
_AS_TEXT = "deck:"


class Row(NamedTuple):
    number: int  # Rows count from 1, as in a spreadsheet.
    uid: bytes
    meaning: Meaning


def write(meanings: Mapping[bytes, Meaning]) -> bytes:
    cards = [(uid, card) for uid, card in meanings.items() if isinstance(card, Card)]
    cards.sort(key=lambda item: (item[1].deck, equity.DECK.index(item[1].face)))
    writer = csv.writer(file := io.StringIO(), lineterminator="\n")
    writer.writerow(_HEADER)
    for uid, (deck, face) in cards:
        marked = re.search(r"\d|^(TRUE|FALSE)$", deck)
        writer.writerow((_AS_TEXT + deck if marked else deck, face, ids.written(uid)))
    writer.writerows(("", c, ids.written(uid)) for uid, c in meanings.items() if c in CONTROLS)
    text = file.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")  # Excel goes by the BOM.


def read(contents: bytes, deck: str | None = None) -> list[Row]:
    """`deck` picks one deck's rows, and names the deck of a file that has no deck column."""
    text = _decode(contents)
    delimiter, header_at, header = _find_header(text)
    if "deck" not in header and not deck:
        raise UserError("The file has no deck column. Add one, or name the deck with --deck.")
    rows = []
    for number, cells in _records(text, delimiter, strict=True):
        named = dict(zip(header, cells, strict=False))
        row_deck, card, tag = (named.get(column, "") for column in _HEADER)
        # Sorting a sheet can leave the header among the cards, and joining two files repeats it.
        title = number < header_at and not _is_card(card)
        if title or not (row_deck or card or tag) or _headings([card, tag]) == ["card", "tag"]:
            continue
        if not (card and tag):
            missing = "tag" if card else "card"
            raise UserError(f"Row {number} has no {missing}. Fill it in, or remove the row.")
        try:
            meaning = _meaning(row_deck if "deck" in header else deck, card)
            if not deck or (isinstance(meaning, Card) and meaning.deck == deck):
                rows.append(Row(number, ids.parse(tag), meaning))
        except UserError as error:
            raise UserError(f"Row {number}: {error}") from None
    if not rows:
        which = f" of deck {deck}" if deck else ""
        raise UserError(f"The file has no cards{which}. Check that it is the right one.")
    return rows


def _decode(contents: bytes) -> str:
    if len(contents) > MAX_BYTES:
        raise UserError("A deck file can't be over 1 MB. Check that it is the right one.")
    try:
        return contents.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError("The file is not UTF-8 text. Save it again as 'CSV UTF-8'.") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter is whichever one yields a header. Returns it, the header's row and cells."""
    for delimiter in _DELIMITERS:
        for number, cells in _records(text, delimiter, strict=False):
            header = _headings(cells)
            if "card" in header and "tag" in header:
                if twice := [column for column in _HEADER if header.count(column) > 1]:
                    raise UserError(f"Row {number}: two columns give the {twice[0]}. Remove one.")
                return delimiter, number, header
    raise UserError(
        f"No row names both a card and a tag column. Give the file the header {','.join(_HEADER)}"
    )


def _records(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Unless strict, a quote that is never closed swallows the rest of the file in silence."""
    file = io.StringIO(text, newline="")
    number = 0
    try:
        records = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
        for number, cells in enumerate(records, start=1):
            yield number, [unicodedata.normalize("NFC", " ".join(c.split())) for c in cells]
    except csv.Error as error:
        raise UserError(f"Row {number + 1} is not CSV ({error}). Check its quotes.") from None


def _headings(cells: list[str]) -> list[str]:
    words = (re.sub(r"[\W_]+", " ", cell).strip().lower() for cell in cells)
    return [_SYNONYMS.get(word, word) for word in words]


def _is_card(cell: str) -> bool:
    with suppress(UserError):
        return cell.lower() in CONTROLS or bool(one_face(cell))
    return False


def _meaning(deck: str | None, card: str) -> Meaning:
    if card.lower() in CONTROLS:
        return card.lower()
    face = one_face(card)
    if not deck:
        raise UserError(f"{face} has no deck. Fill in the deck on every card's row.")
    return Card(deck_name(re.sub(f"(?i)^{_AS_TEXT}", "", deck)), face)
