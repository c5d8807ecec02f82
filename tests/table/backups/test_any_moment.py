"""A backup made at any moment, restored on an empty table, gives the same table."""

import shutil
from functools import partial
from random import Random

import pytest

from table.errors import UserError
from table.events import Seated
from table.sim import decks
from table.storage import hands, players
from table.storage.database import open_database
from tests.table import nights
from tests.table.backups.tables import A_HAND, HOLES, deck, download, holes, pokertable, query
from tests.table.gambler import NAMES, Gambler
from tests.table.server.served import Served, serve

pytestmark = pytest.mark.usefixtures("one_api")


@pytest.mark.parametrize("by", ["command", "console"])
def test_the_nights_last_hand_is_in_it(tmp_path, by):
    with serve(here := tmp_path / "here") as table:
        table.play(A_HAND)
        if by == "console":
            assert download(table, tmp_path / "night.db") == ""
        else:
            table.saved()
            pokertable("backup", tmp_path / "night.db", "--data", here)
    pokertable("restore", tmp_path / "night.db", "--data", tmp_path / "new")
    assert (holes(here), holes(tmp_path / "new")) == ([], HOLES)


def test_a_backup_is_made_though_hands_are_unsaved_and_says_so(old, tmp_path, monkeypatch):
    async def refuse():
        raise UserError("Hand 2 is not saved.")

    with serve(old, enrolled=False) as table:
        monkeypatch.setattr(table.services.persistence, "flush", refuse)
        assert download(table, tmp_path / "late.db").startswith("Hand 2 is not saved.")
    assert query(tmp_path / "late.db", "SELECT number FROM hands") == [(1,)]


def night(folder, seed, count, moments):
    """Copies the folder at some moments. Gives each copy, with the number of the hand on screen."""
    gambler, rng, copies = Gambler(seed, muck=seed % 2 > 0), Random(seed), []
    with open_database(folder) as database:
        decks.enrol(database)
        for seat, name in enumerate(NAMES[:4], start=1):
            players.seat(database, seat, name)
        gambler.table.on_save.append(partial(hands.save, database))
        gambler.table.append(Seated(gambler.table.now, players.seated(database)))

        def copy():
            if len(copies) < moments and gambler.hands and rng.random() < moments / count / 18:
                copies.append(shutil.copytree(folder, folder.with_name(f"moment {len(copies)}")))

        gambler.on_step = copy
        gambler.night(count, reveal=0.4)
    return [*copies, folder], gambler.settings.table.muck


def last_shown(folder):
    return query(folder, "SELECT shown FROM hand_seats ORDER BY hand, seat")[-4:]


def contents(folder, muck):
    """All that the table would give out or go on from, and all that it hides."""
    with serve(folder, enrolled=False, table={"muck": muck}) as table:
        formats = "csv", "phh"
        exports = [table.ask("GET", f"api/history/export?format={kind}").text for kind in formats]
        seen = table.state()
        terms = table.table.state.ledger.latest_terms
    numbers = [number for (number,) in query(folder, "SELECT number FROM hands")]
    recordings = [nights.recording(folder, number) for number in numbers]
    assert all(recordings)
    names = [seat["name"] for seat in seen["seats"]]
    return exports, holes(folder), recordings, terms, names, deck(folder)


@pytest.mark.parametrize(
    ("seed", "count", "moments"),
    [(0, 3, 3), *(pytest.param(seed, 6, 10, marks=pytest.mark.soak) for seed in range(1, 41))],
)
def test_a_backup_at_any_moment_gives_the_same_table(tmp_path, monkeypatch, seed, count, moments):
    wait = Served.wait
    monkeypatch.setattr(Served, "wait", lambda *_: None)  # Its readers have no cards.
    copies, muck = night(tmp_path / "night", seed, count, moments)
    for folder in copies:
        files = {by: folder.with_name(f"{folder.name} by {by}.db") for by in ("command", "console")}
        with serve(folder, enrolled=False, table={"muck": muck}) as table:
            table.saved()
            pokertable("backup", files["command"], "--data", folder)
            withheld = "may still be in play" in download(table, files["console"])
            if table.table.state.has_a_result:
                table.play("host next")
            wait(table, 61 if table.table.state.embargo else 0)
        wanted = contents(folder, muck)
        for by, file in files.items():
            pokertable("restore", file, "--data", new := file.with_suffix(""))
            if by == "command" or not withheld:
                for found, expected in zip(contents(new, muck), wanted, strict=True):
                    assert found == expected, file.name
            else:
                assert holes(new) == [*holes(folder)[:-4], *last_shown(folder)]
