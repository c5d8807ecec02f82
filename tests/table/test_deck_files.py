import re

import pytest

from table.cards import Card
from table.decks import csv_file, ids, merge
from table.errors import UserError

UID, OTHER = bytes.fromhex("04A1B2C3D4E5F6"), bytes.fromhex("04000000000001")
ID, OTHER_ID = ids.written(UID), ids.written(OTHER)


def read(text, deck=None):
    return {row.uid: row.meaning for row in csv_file.read(text.encode(), deck)}


def refused(message):
    return pytest.raises(UserError, match=re.escape(message))


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeffdeck;card;tag\r\nA;Th;{ID}\r\n",
        f"deck\tcard\ttag\rA\tTh\t{ID}\r",
        f'"deck";"card";"tag"\n"A";"Th";"{ID}"',
        f'"My decks, 2026";;\n;;\n\nDeck;Card;Tag\n;;\n\nA;Th;{ID};\n;;;new in May\n',
        f'sep=,\n UID , Notes,CARD, Deck\n{ID}, "bent, a bit", 10h ,\u00a0a',
        f"A,Th,{ID}\ndeck,card,tag\n",
        f"deck,card,tag\ndeck,card,tag\nA,Th,{ID}\n",
        "deck,card,Tag_ID\nA,TH,04a1b2c3d4e5f6",
        "deck,card,id\nA,10♥\ufe0f,04 A1 B2 C3 D4 E5 F6",
        "deck,card,tag\nA,Ten of Hearts,04-a1-b2-c3-d4-e5-f6",
        "deck,card,tag\nDeck:a,10 of hearts,uid:04A1B2C3D4E5F6",
    ],
)
def test_files_as_they_are_saved_and_typed(text):
    assert read(text) == {UID: Card("A", "Th")}


def test_a_file_with_no_deck_column_needs_a_name():
    assert read(f"card,tag\nAs,{ID}", "RED") == {UID: Card("RED", "As")}
    with refused("--deck"):
        read(f"card,tag\nAs,{ID}")


@pytest.mark.parametrize(
    "cell", ["04123456789012", "04E12345", "12345678", "12:34:56:00", "0A" * 10]
)
def test_ids_that_only_look_like_numbers(cell):
    assert ids.parse(cell) == bytes.fromhex(cell.replace(":", ""))


@pytest.mark.parametrize(
    "cell",
    [
        *("4.12346E+12", "4,12E+12", "4E+12", "4.00E-05", "4123456789012", "4123456", "12345678.0"),
        *("4,123,456,789,012", "12.345.678", "12 345 678", "12\u202f345\u202f678", "12'345'678"),
        *("12345600", "12345678901234500000", "########"),
    ],
)
def test_an_id_that_became_a_number_is_refused_by_row(cell):
    with pytest.raises(UserError, match=r"^Row 5: .* turned into a number.* with colons"):
        read(f"Decks\ndeck;card;tag\nA;As;{ID}\n\nA;Ks;{cell}")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,As,2004-12-01", "Row 2: '2004-12-01' is not a tag id"),
        ("A,As,04:12:34", "Row 2: '04:12:34' is not a tag id"),
        ("A,As", "Row 2 has no tag"),
        (f"A,Joker,{ID}", "Row 2: 'Joker' is not a card"),
        (f",As,{ID}", "Row 2: As has no deck"),
        (f"01/02/26,As,{ID}", "Row 2: '01/02/26' can't name a deck"),
        (f'A,As,{ID},"bent\nA,Ks,{OTHER_ID}', "Row 2 is not CSV"),
        ("", "no cards"),
    ],
)
def test_rows_that_are_wrong(rows, message):
    with refused(message):
        read(f"deck,card,tag\n{rows}")


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (f"A,As,{ID}".encode(), "header deck,card,tag"),
        (b"id,deck,card,tag", "two columns give the tag"),
        ("deck,card,tag".encode("utf-16"), "not UTF-8"),
        (b"\n" * (csv_file.MAX_BYTES + 1), "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_wrong(contents, message):
    with refused(message):
        csv_file.read(contents)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (f"B,As,{OTHER_ID}\nB,Ks,{OTHER_ID}", "is the ace of spades of deck B in row 2"),
        (f"B,As,{OTHER_ID}\nB,As,0A0B0C0D", "Row 3: the ace of spades of deck B is in row 2 too"),
        (f"B,As,{ID}", f"Row 2: tag {ID} is already the ten of hearts of deck A"),
        (f",next,{ID}", "already the ten of hearts of deck A"),
        ("B,As,00:00:00:00", "already the control card for next"),
        (",reveal,00:00:00:00", "pokertable deck control next --forget"),
        (
            f"A,Th,{OTHER_ID}",
            "another tag. Remove the row, or first run: pokertable deck forget A Th",
        ),
    ],
)
def test_duplicates_and_conflicts(rows, message):
    rows = csv_file.read(f"deck,card,tag\n{rows}".encode())
    with refused(message):
        merge.new_tags(rows, {UID: Card("A", "Th"), bytes(4): "next"})


def test_a_command_may_have_several_control_cards():
    rows = csv_file.read(f"deck,card,tag\n,next,{ID}\n,Next,{OTHER_ID}".encode())
    assert merge.new_tags(rows, {bytes(4): "next"}) == {UID: "next", OTHER: "next"}


@pytest.mark.parametrize(
    ("name", "cell"),
    [("RED", "RED"), ("1-2", "deck:1-2"), ("007", "deck:007"), ("TRUE", "deck:TRUE"), ("É", "É")],
)
def test_names_are_written_so_that_they_stay_text(name, cell):
    text = csv_file.write({UID: Card(name, "As")}).decode()
    assert text == "\ufeff" * (not name.isascii()) + f"deck,card,tag\n{cell},As,{ID}\n"
    assert read(text) == {UID: Card(name, "As")}
