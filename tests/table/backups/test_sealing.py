"""The console's backup holds the hidden cards, and neither it nor any upload shows them."""

import shutil

import pytest

from table.sim import decks
from table.storage.backup import seal
from tests.support import HEADS_UP
from tests.table.backups.tables import (
    HOLES,
    OLD_DECK,
    ON_RECORD,
    deck,
    download,
    edited,
    enrol,
    holes,
    pokertable,
    query,
    upload,
)
from tests.table.server.served import serve

pytestmark = pytest.mark.usefixtures("one_api")

BLANK, OLD_CARD, PLANTED = [("",), ("",)], next(iter(OLD_DECK)), "04EE0000000001"
AS_IN_THE_RELEASE = (
    "UPDATE hand_seats SET cards = shown; DELETE FROM logs; DELETE FROM sealed; DROP TABLE about"
)


def hands(folder):
    tables = "hands", "hand_seats", "hand_events", "rulings", "logs", "tallies", "totals"
    return [query(folder, f"SELECT * FROM {table}") for table in tables]


def lay_an_old_card(table):
    table.play(f"place board1 uid:{OLD_CARD}\nwait 0.5\nlift all\nwait 0.5")
    table.until(lambda: not table.table.status.sealed)


def test_the_file_shows_no_hidden_card_and_no_tag(sealed):
    assert (holes(sealed), deck(sealed), query(sealed, "SELECT * FROM logs")) == (BLANK, {}, [])
    secrets = [b"As Ks", b"Qh Qd", *map(bytes.fromhex, OLD_DECK), *decks.CONTROL_TAGS]
    assert [each for each in secrets if each in sealed.read_bytes()] == []


def test_any_card_of_the_old_deck_opens_it_on_a_new_pi(old, sealed, tmp_path):
    with serve(new := tmp_path / "new", enrolled=False) as table:
        assert "Lay any card of the old deck" in upload(table, sealed)
        seen = table.state()
        assert (seen["seats"][0]["name"], seen["awaits_old_deck"]) == ("Mo", True)
        assert [text[:28] for text in seen["warnings"]] == ["Lay any card of the old deck"]
        table.play(f"place board2 uid:{PLANTED}\nwait 0.5")
        assert holes(new) == BLANK
        lay_an_old_card(table)
        assert (table.state()["has_deck"], table.console()["control_cards"]["next"]) == (True, 1)
        assert table.table.tonight.hand(1, 2, 1e9).seats[0].cards == ("As", "Ks")
    assert (hands(new), deck(new), holes(new)) == (hands(old), deck(old), HOLES)
    assert bytes.fromhex(PLANTED) not in (new / "table.db").read_bytes()


def test_an_unknown_tag_is_tried_once(sealed, tmp_path, monkeypatch):
    with serve(tmp_path / "new", enrolled=False) as table:
        upload(table, sealed)
        tried, open_with = [], seal.open_with
        monkeypatch.setattr(
            seal, "open_with", lambda s, ids: tried.extend(ids) or open_with(s, ids)
        )
        table.play(f"place board2 uid:{PLANTED}\nwait 1\nlift all\nwait 1\n" * 2)
        lay_an_old_card(table)
    assert tried == [bytes.fromhex(PLANTED), bytes.fromhex(OLD_CARD)]


def test_it_opens_at_once_where_one_of_its_cards_is_enrolled(old, sealed, tmp_path):
    enrol(new := tmp_path / "new", {OLD_CARD: "2c"}, "Z")
    assert "old deck" not in pokertable("restore", sealed, "--data", new)
    assert (hands(new), deck(new)) == (hands(old), deck(old))


def test_a_demos_backup_opens_anywhere(tmp_path):
    with serve(tmp_path / "demo", demo=True) as table:
        table.play(ON_RECORD)
        download(table, tmp_path / "demo.db")
    pokertable("restore", tmp_path / "demo.db", "--data", tmp_path / "new")
    assert (holes(tmp_path / "new"), deck(tmp_path / "new")) == (HOLES, deck(tmp_path / "demo"))


def test_a_simulated_deck_is_no_key_to_a_real_one(old, tmp_path):
    enrol(old, {uid.hex(): card.face for uid, card in list(decks.CARDS.items())[:2]}, "B", False)
    with serve(old, enrolled=False) as table:
        download(table, tmp_path / "both.db")
        table.ask("DELETE", "api/host/decks/A").raise_for_status()
        assert "lacks the hidden cards" in download(table, tmp_path / "simulated.db")
    for name in ("both", "simulated"):
        pokertable("restore", tmp_path / f"{name}.db", "--data", tmp_path / name)
        assert holes(tmp_path / name) == BLANK


def test_a_seal_is_carried_along_and_leaves_a_deck_that_was_enrolled_meanwhile(sealed, tmp_path):
    pokertable("restore", sealed, "--data", second := tmp_path / "second")
    enrol(second, {PLANTED: "As"})
    with serve(second, enrolled=False) as table:
        download(table, tmp_path / "later.db")
    enrol(third := tmp_path / "third", {PLANTED: "As"})
    with serve(third, enrolled=False) as table:
        upload(table, tmp_path / "later.db")
        assert table.ask("GET", "api/host/backups").json()["sealed"]
        lay_an_old_card(table)
    assert holes(third) == HOLES
    assert deck(third) == {PLANTED: "A:As"} | {uid: f"A 2:{f}" for uid, f in OLD_DECK.items()}


def test_a_card_that_is_enrolled_while_the_table_is_off_opens_it_at_the_start(sealed, tmp_path):
    pokertable("restore", sealed, "--data", new := tmp_path / "new")
    enrol(new, {OLD_CARD: "As"})
    with serve(new, enrolled=False) as table:
        table.until(lambda: len(table.table.status.enrolled) == len(OLD_DECK))
    assert holes(new) == HOLES


def test_a_backup_with_blank_cards_never_blanks_the_tables_own(old, tmp_path):
    before = hands(old), deck(old)
    pokertable("backup", whole := tmp_path / "whole.db", "--data", old)
    with serve(old, enrolled=False) as table:
        upload(table, edited(whole, AS_IN_THE_RELEASE))
    assert (hands(old), deck(old)) == before


def test_nor_does_one_whose_seal_stays_shut(old, sealed):
    enrol(old, {PLANTED: "As"})
    assert "old deck" in pokertable("restore", sealed, "--data", old)
    assert (holes(old), deck(old)) == (HOLES, {PLANTED: "A:As"})


def test_nor_does_it_drop_a_seal_that_is_waiting(sealed, tmp_path):
    with serve(new := tmp_path / "new", enrolled=False) as table:
        upload(table, sealed)
        upload(table, edited(sealed, AS_IN_THE_RELEASE))
        lay_an_old_card(table)
    assert holes(new) == HOLES


EDITS = """
    UPDATE hands SET published = 1, boards = '2d 3d 4d 5h 9c', revealed_at = 1, revealed_on = 0;
    UPDATE hand_seats SET folded_on = NULL, folded_at = NULL, player = 1;
    INSERT INTO rulings VALUES (1, '[null, [2], null]')
"""


@pytest.mark.parametrize("trusted", ["the table", "the seal", "the seal, later"])
def test_an_edited_hand_gets_its_cards_only_by_being_put_back_whole(old, sealed, trusted):
    before, folder = hands(old), old if trusted == "the table" else old.with_name("new")
    if trusted == "the seal":
        enrol(folder, OLD_DECK)
    with serve(folder, enrolled=False) as table:
        upload(table, edited(sealed, f"{EDITS}; DELETE FROM sealed" if folder == old else EDITS))
        lay_an_old_card(table)
        assert "As" not in table.ask("GET", "api/history/export?format=csv").text
    assert hands(folder) == before


@pytest.mark.parametrize(
    "edit",
    [
        "INSERT INTO tapes VALUES (1, x'00')",
        "INSERT INTO logs VALUES (1, x'00')",
        "UPDATE hand_seats SET cards = 'As' WHERE seat = 1",
    ],
    ids=["tape", "log", "guess"],
)
def test_a_hand_that_brings_hidden_things_of_its_own_gets_no_others(old, sealed, edit):
    with serve(old, enrolled=False) as table:
        upload(table, edited(sealed, edit))
    assert "Q" not in str(holes(old))


def test_nor_does_naming_its_winner_publish_the_cards_that_the_table_remembers(tmp_path):
    with serve(tmp_path / "here") as table:
        table.play(ON_RECORD)
        download(table, file := tmp_path / "night.db")
        edit = "UPDATE hands SET published = 1; INSERT INTO tapes VALUES (1, x'00')"
        upload(table, edited(file, edit))
        table.play("host winner 2 hand 1")
        table.saved()
        assert "Ks" not in table.ask("GET", "api/history/export?format=csv").text


def test_a_row_that_would_attach_itself_to_a_later_hand_is_refused(old, sealed):
    planted = edited(sealed, "INSERT INTO tapes VALUES (2, x'00')").read_bytes()
    with serve(old, enrolled=False) as table:
        reply = table.ask("PUT", "api/host/backup", content=planted)
    assert reply.json()["detail"].startswith("That file is damaged")


def test_a_tag_from_an_upload_is_no_key_until_it_has_been_heard(old, tmp_path):
    def opens(file):
        enrol(laptop := tmp_path / file.stem, {PLANTED: "As"})
        pokertable("restore", file, "--data", laptop)
        return holes(laptop) == HOLES

    pokertable("backup", whole := tmp_path / "whole.db", "--data", old)
    plant = f"{AS_IN_THE_RELEASE}; INSERT INTO tags VALUES (x'{PLANTED}', 'A', '2c')"
    with serve(old, enrolled=False) as table:
        upload(table, edited(whole, plant))
        download(table, tmp_path / "first.db")
        upload(table, tmp_path / "first.db")  # A seal does not vouch for it either.
        download(table, tmp_path / "second.db")
        table.play(f"place board1 uid:{PLANTED}\nwait 0.5")
        table.until(lambda: not query(old, "SELECT 1 FROM notes WHERE name = 'unheard'"))
        download(table, tmp_path / "heard.db")
    opened = [opens(tmp_path / f"{name}.db") for name in ("first", "second", "heard")]
    assert opened == [False, False, True]


def test_with_no_deck_the_backup_says_what_it_lacks(old, tmp_path):
    kept = shutil.copytree(old, tmp_path / "kept")
    with serve(old, enrolled=False) as table:
        table.ask("DELETE", "api/host/decks/A").raise_for_status()
        assert "lacks the hidden cards" in download(table, tmp_path / "bare.db")
    pokertable("restore", tmp_path / "bare.db", "--data", kept)
    assert (holes(tmp_path / "bare.db"), holes(kept), len(deck(kept))) == (BLANK, HOLES, 3)


def test_not_even_the_seal_holds_a_hand_that_may_be_in_play(tmp_path):
    with serve(tmp_path / "here") as table:
        table.play(f"{HEADS_UP}wait 1.5\nhost next")
        assert "may still be in play" in download(table, tmp_path / "early.db")
    pokertable("restore", tmp_path / "early.db", "--data", tmp_path / "new")
    assert holes(tmp_path / "new") == BLANK


def test_an_altered_seal_stays_shut():
    closed = seal.close(b"cards", [b"one", b"two"])
    assert [seal.open_with(closed, [uid]) for uid in (b"two", b"three")] == [b"cards", None]
    for altered in (b"", closed[:60], closed[:-1], closed[:200] + b"?" + closed[200:]):
        assert seal.open_with(altered, [b"one"]) is None
