"""A backup holds the settings, and restoring them opens nothing quietly."""

import pytest

from table import settings
from table.server.services import Services
from tests.support import HEADS_UP
from tests.table.backups.tables import download, pokertable, query, upload
from tests.table.server import served
from tests.table.server.served import serve

pytestmark = pytest.mark.usefixtures("one_api")

OPEN = "# ours\n[table]\npublish_hands = true\ndelay_s = 60\nseats = 5\n"


@pytest.fixture
def file(old, tmp_path):
    (old / "table.toml").write_text(OPEN)
    pokertable("backup", tmp_path / "open.db", "--data", old)
    return tmp_path / "open.db"


def test_they_come_back_as_they_were_written_and_can_be_undone(file, tmp_path):
    pokertable("players", "seat", "1", "Ann", "--data", new := tmp_path / "new")
    pokertable("restore", file, "--data", new)
    assert (new / "table.toml").read_text() == OPEN
    pokertable("restore", *new.glob("before-restore-*"), "--data", new)
    assert settings.load(new / "table.toml") == settings.Settings()


def test_an_upload_announces_less_secrecy_and_says_what_needs_a_restart(file, tmp_path):
    with serve(tmp_path / "new") as table:
        restart = "A backup has changed table.seats. Restart the table for that."
        assert upload(table, file) == restart
        seen = table.state()
    assert "cards that were never shown will be published" in str(seen["announcements"])
    assert (restart in seen["warnings"], len(seen["seats"])) == (True, 4)


def test_the_command_reaches_a_running_table_but_not_its_hand_in_play(file, tmp_path):
    with serve(new := tmp_path / "new") as table:
        table.play(f"{HEADS_UP}wait 1.5")
        table.saved()
        pokertable("restore", file, "--data", new)
        table.play("host fold 2")  # A save makes it look at once.
        table.until(lambda: table.table.settings.table.publish_hands)
        assert "will be published" in str(table.state()["announcements"])
        assert not table.table.state.record.privacy.published


def test_a_machine_keeps_those_that_could_stop_it_or_show_the_cards(old, tmp_path):
    (old / "table.toml").write_text(
        '[server]\nhost = "192.0.2.7"\ntls_certificate = "/gone.crt"\nnames = ["poker"]\n'
        '[kiosk]\nview = "live"\n[wiring]\nspi_bus = 9\n[readers]\ndriver = "mfrc522"\n'
    )
    with serve(old, enrolled=False) as table:
        download(table, tmp_path / "old.db")
    (new := tmp_path / "new").mkdir()
    (new / "table.toml").write_text("[server]\nport = 9000\n")
    assert "kiosk.view" in pokertable("restore", tmp_path / "old.db", "--data", new)
    wanted = settings.check({"server": {"port": 9000, "names": ["poker"]}})
    assert settings.load(new / "table.toml") == wanted


def test_settings_that_cannot_be_used_are_left_out(old, tmp_path):
    (old / "table.toml").write_text("[table]\nseats = 99\n")
    pokertable("backup", tmp_path / "bad.db", "--data", old)
    said = pokertable("restore", tmp_path / "bad.db", "--data", tmp_path / "new")
    assert "The settings were not restored (table.seats" in said
    assert not (tmp_path / "new" / "table.toml").exists()


def test_the_command_finds_the_file_that_the_table_was_given(tmp_path, monkeypatch):
    (config := tmp_path / "elsewhere.toml").write_text(OPEN)
    monkeypatch.setattr(served, "Services", lambda *given: Services(*given[:4], config, given[5]))
    with serve(here := tmp_path / "here") as table:
        table.until(lambda: query(here, "SELECT 1 FROM notes WHERE name = 'settings file'"))
        pokertable("backup", tmp_path / "here.db", "--data", here)
    pokertable("restore", tmp_path / "here.db", "--data", tmp_path / "new")
    assert (tmp_path / "new" / "table.toml").read_text() == OPEN
