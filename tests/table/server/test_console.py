"""What the host's console does: players, decks, readers, settings and backups."""

import re

import pytest

import equity
from table import settings
from table.cards import Card
from table.sim import decks
from tests.support import FLOP, HEADS_UP
from tests.table import nights
from tests.table.server.served import NEXT_DEAL, serve


def start(table, **task):
    return table.ask("PUT", "api/host/deck-work", json=task)


def lay(table, what, seconds=0.5):
    """Returns what the console then says."""
    before = table.console()["deck_work"]["reply"]
    table.play(f"place board3 {what}\nwait {seconds}\nlift all\nwait 0.5")
    table.until(lambda: table.services.enrolment.progress.reply != before)
    return table.console()["deck_work"]


@pytest.mark.parametrize("name", ["<img onerror=alert(1)>", "=1+1", "'; --", "李 Zoë", "%s {0}"])
def test_a_name_is_kept_as_typed(table, name):
    tv = table.viewer()
    assert table.ask("PUT", "api/host/seats/2", json={"name": name}).status_code == 204
    assert tv.events()[-1]["seats"][1]["name"] == name
    assert table.console()["players"] == [{"id": 1, "name": name, "seat": 2, "phone": False}]


def test_players_are_moved_renamed_and_unseated(table):
    for seat, name in [(1, "Mo"), (2, "Ann"), (3, "mo")]:
        table.ask("PUT", f"api/host/seats/{seat}", json={"name": name})
    table.ask("PUT", "api/host/players/1", json={"name": "Maurice"})
    table.ask("DELETE", "api/host/seats/2")
    assert [seat["name"] for seat in table.state()["seats"][:3]] == ["Seat 1", "Seat 2", "Maurice"]
    for path, name, why in [
        ("seats/1", "x" * 41, "40"),
        ("seats/1", " ", "name"),
        ("seats/5", "Al", "from 1 to 4"),
        ("players/1", "ann", "Ann"),
        ("players/9", "Al", "no such player"),
    ]:
        assert why in table.ask("PUT", f"api/host/{path}", json={"name": name}).json()["detail"]


def test_a_deck_is_enrolled_with_skips_slips_and_a_restart_and_then_plays(tmp_path):
    with serve(tmp_path, enrolled=False) as table:
        start(table, task="enrol", deck="a")
        assert "enrolling" in table.state()["announcements"][0]
        assert lay(table, "As")["reply"] == "That is now the ace of spades of deck A."
        assert "already the ace of spades" in lay(table, "As", 2.5)["reply"]
        assert "Several" in lay(table, "Ks Qs")["reply"]
        assert "phone" in lay(table, "uid:08112233")["reply"]
        assert lay(table, "Qs")["wanted"][0] == "Qs"
        table.ask("POST", "api/host/deck-work/undo")
        table.ask("POST", "api/host/deck-work/skip")
        assert table.console()["deck_work"]["wanted"] == [*equity.DECK[2:], "Ks"]
    with serve(tmp_path, enrolled=False) as table:
        start(table, task="enrol", deck="A")
        assert [lay(table, face)["finished"] for face in equity.DECK[1:]] == [False] * 50 + [True]
        table.play(f"{HEADS_UP}wait 1.5\n{FLOP}wait 1")
        assert table.console()["deck_work"] is None
        assert table.state("live")["seats"][0]["equity"] == 0.535354


def test_a_check_names_each_card_and_lists_those_not_heard(table):
    start(table, task="check", deck="A")
    assert lay(table, "Td", 2.5)["reply"] == "That is the ten of diamonds of deck A."
    assert lay(table, "bank-card")["reply"] == "That is not enrolled."
    assert set(equity.DECK) - set(lay(table, "B:As", 2.5)["wanted"]) == {"Td"}
    assert table.state()["street"] == "idle"


def test_a_check_that_is_left_running_hears_nothing_of_a_deal(table):
    host = table.viewer("host")
    start(table, task="check", deck="A")
    table.play("place board1 As\nwait 0.6\nplace seat1a As\nwait 2\necho board2 As\nwait 2")
    table.play(f"lift board2\n{HEADS_UP}wait 1.5\nplace board1 Jh\nwait 1.5")
    works = [event["deck_work"] for event in host.events("console")]
    assert ({len(work["wanted"]) for work in works if work}, works[-1]) == ({52}, None)
    assert not re.search("ace|jack", str(works))


@pytest.mark.parametrize("then", ["", "lift all\nwait 3", "host next"])
def test_the_decks_are_closed_while_a_hand_is_in_play(table, then):
    table.play(f"{HEADS_UP}wait 1.5\n{then}")
    assert start(table, task="check", deck="A").status_code == 409
    assert table.ask("DELETE", "api/host/decks/A?card=As").status_code == 409
    backup = table.ask("GET", "api/host/backup").content
    assert table.ask("PUT", "api/host/backup", content=backup).status_code == 409


def test_a_new_sticker_a_control_card_and_forgetting(table):
    start(table, task="replace", deck="A", card="ace of spades")
    assert lay(table, "uid:04010203")["finished"]
    start(table, task="control", command="reveal")
    assert lay(table, "uid:04010204")["reply"] == "That is now the control card for reveal."
    stored = table.services.persistence.stored
    assert stored.cards[b"\4\1\2\3"] == Card("A", "As")
    assert decks.uid_of(Card("A", "As")) not in stored.cards
    assert "Enrolled cards were changed before hand 1." in table.state()["announcements"]

    for path in ("decks/b", "decks/A?card=10h", "control-cards/reveal"):
        assert table.ask("DELETE", f"api/host/{path}").status_code == 204
    assert table.console()["decks"] == [{"name": "A", "lacking": ["Th"], "unheard": []}]
    assert table.console()["control_cards"] == {
        "reveal": 0,
        "misdeal": 1,
        "next": 1,
        "countdown": 1,
    }


def test_reader_health_and_reasons(table):
    table.play(
        "place seat1a AsKs\nwait 1\n" + "fault seat1b unplugged\nwait 1\nmend all\nwait 1\n" * 2
    )
    console = table.console()
    assert [(r["tags"], r["failures"]) for r in console["readers"][:2]] == [(2, 0), (0, 2)]
    assert console["reasons"][0].startswith("hand 1 begins")


def test_a_setting_is_saved_beside_the_hosts_own_lines_and_holds_at_once(table, tmp_path):
    file = tmp_path / "table.toml"
    file.write_text("# my table\n[table]\nseats = 4  # so far\n")
    reply = table.ask("PATCH", "api/host/settings", json={"fold_s": 1, "folded_cards_dead": False})
    assert reply.json()["fold_s"] == 1
    assert file.read_text().startswith("# my table\n[table]\nseats = 4  # so far\n")
    assert settings.load(file) == table.table.settings
    table.play(f"{HEADS_UP}wait 1.5\nlift seat2a\nlift seat2b\nwait 2")
    assert table.state()["seats"][1]["status"] == "folded"


def test_a_setting_that_cannot_be_saved_changes_nothing(table, tmp_path):
    for changes in [{"seats": 2}, {"delay_s": -1}, {"game": "snap"}, {"publish_hands": "yes"}]:
        assert table.ask("PATCH", "api/host/settings", json=changes).status_code == 422
    (tmp_path / "table.toml").write_text("[table")
    reply = table.ask("PATCH", "api/host/settings", json={"publish_hands": True})
    assert reply.json()["detail"].startswith("Nothing was changed")
    assert (table.state()["publishing"], (tmp_path / "table.toml").read_text()) == (False, "[table")


def test_publishing_is_announced_and_a_backup_shows_only_what_was_shown_or_published(tmp_path):
    with serve(tmp_path / "old") as table:
        table.ask("PUT", "api/host/seats/1", json={"name": "Mo"})
        table.play(f"{HEADS_UP}wait 1.5\nhost show 1 As")
        table.ask("PATCH", "api/host/settings", json={"publish_hands": True})
        assert table.state()["announcements"][0].startswith("From hand 2, cards that were never")
        table.play(f"{NEXT_DEAL}lift all\nwait 1\n{HEADS_UP}wait 1.5")
        table.saved()
        backup = table.ask("GET", "api/host/backup").content
        assert not any(key.encode() in backup for key in table.auth.keys.values())

    with serve(tmp_path / "new", enrolled=False) as table:
        reply = table.ask("PUT", "api/host/backup", content=b"a photo" * 99)
        assert (reply.status_code, reply.json()["detail"][:9]) == (400, "That file")
        assert table.ask("PUT", "api/host/backup", content=backup).status_code == 204
        assert (len(table.console()["decks"]), table.state()["seats"][0]["name"]) == (2, "Mo")
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain" / "table.db").write_bytes(backup)
    holes = [[seat.cards for seat in record.seats] for record in nights.records(tmp_path / "plain")]
    assert holes == [[("As",), ()], [("2h", "3h"), ("4d", "5d")]]
    assert not list(tmp_path.glob("*/.pokertable-*"))
