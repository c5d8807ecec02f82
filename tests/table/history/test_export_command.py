"""`hands export` and `hands shuffles`, beside the routes that give the same."""

import csv

import pytest
from pokerkit import HandHistory

from table.history import export
from tests.support import refusal, run
from tests.table.history.stories import coin_flip, hand, side_pot, walk


@pytest.fixture
def get(history, monkeypatch):
    monkeypatch.setattr(export, "_BATCH", 2)  # for the routes, but not for the command
    return history([coin_flip(), walk(), hand("5c5d 6h6d", "misdeal")], [side_pot("reveal")])


def test_the_command_and_the_page_write_the_same_files(get, tmp_path):
    def written(name, *options):
        result = run("hands", "export", tmp_path / name, "--data", get.folder, *options)
        assert result.returncode == 0, result.stderr
        return result.stdout.split(" to ")[0], tmp_path / name

    said, path = written("all.CSV")
    assert (said, path.read_bytes().decode()) == ("Wrote 4 hands", get("export"))
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert "".join(row["night"] for row in rows) == "111111222"

    said, path = written("first.phhs", "--night", 1)
    assert (said, path.read_text()) == ("Wrote 2 hands", get("export", format="phh", night=1))
    assert [each.hand for each in HandHistory.loads_all(path.read_text())] == [1, 2]

    said, path = written("jo", "--player", "JO")
    assert {each.name: each.read_text() for each in path.iterdir()} == {
        "4.phh": get("export", format="phh", hand=4)
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("kept.csv", "already"),
        ("new.xlsx", "End it in .csv, .phhs or .phh"),
        ("new.phh", "holds one hand"),
        ("new.csv --night 3", "They run from 1 to 2"),
        ("new.csv --player Bo", "no player called Bo"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(get, tmp_path, arguments, cause):
    (here := tmp_path / "here").mkdir()
    (here / "kept.csv").write_text("mine")
    assert cause in refusal("hands", "export", *arguments.split(), "--data", get.folder, cwd=here)
    assert {each.name: each.read_text() for each in here.iterdir()} == {"kept.csv": "mine"}


def test_the_shuffle_check(get):
    (deck,) = get("shuffles")["decks"]
    assert deck["recurrence"]["verdict"] == deck["seats"]["verdict"] == "too few"
    assert run("hands", "shuffles", "--data", get.folder).stdout.splitlines() == [
        "Deck A",
        *(f"  {deck[part]['sentence']}" for part in ("recurrence", "seats")),
    ]
