"""The console changes the view on the Pi's own screen, and uncovers nothing that way."""

from contextlib import contextmanager
from urllib.parse import parse_qs

import pytest

from table import settings
from table.server import kiosk_address
from table.server.kiosk import NOTICE_S
from tests.support import FLOP, HEADS_UP
from tests.table.server.served import NEXT_DEAL, serve

SWEPT = "wait 6\nlift all\nwait 8\n"


@contextmanager
def with_a_kiosk(folder):
    """It starts as its file says, as the daemon does."""
    file = folder / "table.toml"
    with serve(folder, **settings.load(file).model_dump() if file.exists() else {}) as table:
        kiosk_address.publish_address(table.services, folder)
        table.folder = folder
        yield table


@pytest.fixture
def table(tmp_path):
    with with_a_kiosk(tmp_path) as table:
        yield table


def kiosks_key(table):
    secrets = parse_qs((table.folder / "kiosk").read_text().strip().partition("#")[2])
    return secrets.get("key", [None])[0]


def on_the_kiosk(table):
    state = table.state(kiosks_key(table))
    return state["view"], state["seats"][0]["cards"]


def choose(table, view):
    table.ask("PUT", "api/host/kiosk", json={"view": view}).raise_for_status()


def see_the_notice_out(table):
    table.wait(NOTICE_S + 0.1)
    table.until(lambda: not table.services.kiosk.state.coming)


def widen(table, view="live"):
    choose(table, view)
    see_the_notice_out(table)


def test_the_screen_is_told_first_and_then_shows_only_later_hands(table):
    console, screen = table.viewer("host"), table.viewer()
    choose(table, "live")
    assert "If a player can see that screen" in screen.events()[-1]["announcements"][0]
    table.play(f"wait {NOTICE_S - 3}\n{HEADS_UP}wait 2")
    assert on_the_kiosk(table) == ("room", [])

    see_the_notice_out(table)
    assert on_the_kiosk(table) == ("live", [])
    told = ["From hand 2, the Pi's own screen shows every hole card, in the live view."]
    assert [table.state(key)["announcements"] for key in (None, kiosks_key(table))] == [told] * 2
    table.play(f"{FLOP}{SWEPT}{NEXT_DEAL}")
    assert on_the_kiosk(table) == ("live", ["2h", "3h"])
    assert kiosks_key(table) not in "".join(console.frames)


def test_a_wrong_tap_is_taken_back_before_the_screen_changes(table):
    choose(table, "live")
    choose(table, "room")
    table.play(f"wait {NOTICE_S + 1}\n{HEADS_UP}wait 2")
    assert on_the_kiosk(table) == ("room", [])
    assert table.state()["announcements"] == ["The Pi's own screen stays on the room view."]


def test_narrowing_drops_the_old_page_at_once_and_going_back_opens_no_hand(table):
    widen(table)
    page = table.viewer(old_key := kiosks_key(table))
    table.play(f"{HEADS_UP}wait 2")
    assert page.events()[-1]["seats"][0]["cards"] == ["As", "Ks"]

    choose(table, "room")
    assert (page.frames[-1], kiosks_key(table)) == ("41", None)
    assert table.ask("GET", "api/state", old_key).status_code == 401
    widen(table)
    assert on_the_kiosk(table) == ("live", [])


def test_a_restart_opens_no_hand_and_forgets_a_view_that_had_not_come(tmp_path):
    with with_a_kiosk(tmp_path) as table:
        table.play(f"{HEADS_UP}wait 2")
        choose(table, "live")
    with with_a_kiosk(tmp_path) as table:
        table.play(f"{HEADS_UP}wait {NOTICE_S + 1}")
        assert on_the_kiosk(table) == ("room", [])
        widen(table)
    with with_a_kiosk(tmp_path) as table:
        table.play(f"{HEADS_UP}wait 2")
        assert (table.state()["hand"], *on_the_kiosk(table)) == (1, "live", [])


def test_the_delayed_view_airs_no_hand_that_was_waiting(table):
    table.ask("PATCH", "api/host/settings", json={"delay_s": 60})
    table.play(f"{HEADS_UP}wait 2\n{FLOP}{SWEPT}{NEXT_DEAL}")
    widen(table, "delayed")
    page = table.viewer(kiosks_key(table))
    table.play(f"place board1 B:9c\nplace board2 B:9d\nplace board3 B:Kd\n{SWEPT}")
    table.play("place seat1a 7c 8c\nplace seat2a 6d 6h\nwait 2\n" + f"{FLOP}{SWEPT}wait 70")
    assert {card for state in page.events() for card in state["seats"][0]["cards"]} == {"7c", "8c"}


def test_a_backup_that_was_made_with_the_live_view_does_not_bring_it_back(table):
    widen(table)
    backup = table.ask("GET", "api/host/backup").content
    choose(table, "room")
    table.ask("PUT", "api/host/backup", content=backup).raise_for_status()
    assert kiosks_key(table) is None
    assert settings.load(table.folder / "table.toml").kiosk.view == "room"


def test_a_file_that_cannot_be_saved_stops_a_widening_but_not_a_narrowing(table):
    widen(table)
    page = table.viewer(kiosks_key(table))
    (table.folder / "table.toml.new").mkdir()
    reply = table.ask("PUT", "api/host/kiosk", json={"view": "room"})
    assert ("a restart may undo it" in reply.text, page.frames[-1]) == (True, "41")
    widen(table)
    assert kiosks_key(table) is None
    assert "stays on the room view" in table.console()["kiosk"]["problem"]
