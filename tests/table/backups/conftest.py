import shutil

import pytest

from tests.table.backups.tables import OLD_DECK, ON_RECORD, download, enrol
from tests.table.server.served import serve


@pytest.fixture(scope="session")
def _old_pi(tmp_path_factory):
    home = tmp_path_factory.mktemp("old pi")
    with serve(home / "old") as table:
        table.ask("PUT", "api/host/seats/1", json={"name": "Mo"})
        table.play(ON_RECORD)
        table.saved()
        enrol(home / "old", OLD_DECK)
        download(table, home / "sealed.db")
    return home


@pytest.fixture
def old(_old_pi, tmp_path):
    """A data folder with one unshown hand, and a deck of real stickers."""
    return shutil.copytree(_old_pi / "old", tmp_path / "old")


@pytest.fixture
def sealed(_old_pi, tmp_path):
    """What that table's console gave."""
    return shutil.copy(_old_pi / "sealed.db", tmp_path / "sealed.db")
