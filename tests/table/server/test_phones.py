"""Joining a phone, and which cards its key opens."""

import pytest

from table.server import limits
from tests.support import FLOP, HEADS_UP
from tests.table.backups.tables import A_HAND, download, edited, query, upload
from tests.table.server.phones import ask_for, confirm, in_play, join, on_record, you
from tests.table.server.served import NEXT_DEAL, serve

pytestmark = pytest.mark.usefixtures("one_api")

ANNS, BOBS, NOBODYS = [["As", "Ks"], []], [[], ["Qd", "Qh"]], [[], []]
DEALT, FINISHED = f"{HEADS_UP}wait 5\n", A_HAND + NEXT_DEAL


def speak(table, on=True):
    table.ask("PATCH", "api/host/settings", json={"cards_to_phones": on}).raise_for_status()


def test_each_player_gets_their_own_finished_hand_and_no_other(table):
    ann, bob = join(table, 1, "Ann"), join(table, 2, "Bob")
    assert "From hand 1, Bob in seat 2 has a new phone." in table.state()["announcements"]
    assert [seat["phone"] for seat in table.state()["seats"]] == [True, True, False, False]
    table.play(A_HAND)
    assert in_play(table, ann) == NOBODYS
    table.play(NEXT_DEAL)
    assert [on_record(table, key) for key in (ann, bob, "host", None)] == [
        ANNS,
        BOBS,
        *[NOBODYS] * 2,
    ]
    (listed,) = table.ask("GET", "api/history/hands", bob).json()["hands"]
    assert [sorted(seat["cards"]) for seat in listed["seats"]] == BOBS


def test_a_phone_changes_nothing_until_it_is_confirmed(table):
    ann = join(table, 1, "Ann")
    second, stranger = ask_for(table, 1), ask_for(table, 2, "<b>rude</b>")
    assert table.state()["announcements"][1:] == [
        "A second phone asks for Ann's seat. Nothing changes until the host confirms it.",
        "A phone asks for seat 2.",
    ]
    table.play(FINISHED)
    assert [on_record(table, key) for key in (ann, second, stranger)] == [ANNS, NOBODYS, NOBODYS]
    assert [player["name"] for player in table.console()["players"]] == ["Ann"]
    assert table.ask("POST", "api/player", second, json={"command": "fold"}).status_code == 409


def test_a_second_phone_ends_the_first_and_gets_none_of_its_hands(table):
    speak(table)
    ann = join(table, 1, "Ann")
    watching = table.viewer(ann)
    table.play(f"{FINISHED}wait 5")
    second = join(table, 1)
    assert table.ask("GET", "api/player", ann).status_code == 401
    assert watching.frames[-1] == "41"
    assert (on_record(table, second), in_play(table, second)) == (NOBODYS, NOBODYS)
    assert "From hand 3, Ann in seat 1 has a new phone." in table.state()["announcements"]


def test_a_phone_that_was_ended_by_mistake_gets_its_hands_back(table):
    ann = join(table, 1, "Ann")
    table.play(FINISHED)
    table.ask("DELETE", "api/host/players/1/phone").raise_for_status()
    cookie = {"Cookie": f"phone={ann}"}
    assert table.ask("GET", "api/join/key", None, headers=cookie).json() == {"key": None}
    assert on_record(table, confirm(table, ask_for(table, 1, headers=cookie))) == ANNS


def test_next_week_it_is_known_in_another_seat(tmp_path):
    with serve(tmp_path) as table:
        ann = join(table, 1, "Ann")
        table.play(FINISHED)
    with serve(tmp_path) as table:
        table.ask("PUT", "api/host/seats/3", json={"name": "Ann"})
        recalled = table.ask("GET", "api/join/key", None, headers={"Cookie": f"phone={ann}"})
        assert recalled.json() == {"key": ann}
        assert "HttpOnly" in recalled.headers["Set-Cookie"]
        assert (you(table, ann)["seat"], on_record(table, ann)) == (3, ANNS)
        assert table.state()["announcements"][0].endswith("Ann in seat 3 has a phone.")
    assert ann.encode() not in (tmp_path / "table.db").read_bytes()


def test_a_phone_that_is_seated_again_is_no_new_one(table):
    join(table, 1, "Ann")
    table.play(DEALT)
    table.ask("PUT", "api/host/seats/1", json={"name": "Bob"})
    table.ask("PUT", "api/host/seats/3", json={"name": "Ann"})
    assert table.state()["announcements"][0] == "From hand 2, Ann in seat 3 has a phone."
    assert table.ask("GET", "api/join/seats", None).json()["names"] == ["Bob", None, "Ann", None]


def test_cards_in_play_come_from_the_next_hand_and_stop_at_once(table):
    ann = join(table, 1, "Ann")
    table.play(DEALT)
    speak(table)
    assert in_play(table, ann) == NOBODYS
    assert "From hand 2, each player's phone gets" in table.state()["announcements"][0]
    table.play(
        f"{FLOP}wait 3\nlift all\nwait 9\nplace seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 5"
    )
    assert (in_play(table, ann), in_play(table, "host")) == ([["2h", "3h"], []], NOBODYS)
    assert table.state()["cards_to_phones"]
    speak(table, on=False)
    assert in_play(table, ann) == NOBODYS


def test_a_card_that_falls_short_is_not_told_to_the_wrong_phone(table):
    speak(table)
    watching = table.viewer(join(table, 1, "Ann"))
    table.play("habits wary\nplace seat1a As\nwait 0.5\nplace seat1b Qh\nwait 2.5")
    table.play("place seat2a Qh\nwait 0.5\nplace seat1b Ks\nwait 0.5\nplace seat2b Qd\nwait 12")
    told = {tuple(sorted(each["seats"][0]["cards"])) for each in watching.events()}
    assert told == {(), ("As", "Ks")}


def test_ending_a_hand_early_does_not_give_it_to_a_phone(table):
    ann = join(table, 1, "Ann")
    table.play(f"{DEALT}host next\nwait 1")
    assert on_record(table, ann) == NOBODYS
    table.play(NEXT_DEAL)
    assert on_record(table, ann) == ANNS


@pytest.mark.parametrize("ending", ["", "host next\nhost undo\n"])
def test_a_phone_that_is_moved_in_mid_hand_gets_neither_seats_cards(table, ending):
    speak(table)
    ann = join(table, 1, "Ann")
    table.play(DEALT + ending.partition("\n")[0])
    table.ask("PUT", "api/host/seats/2", json={"name": "Ann"})
    table.play(f"{ending.partition(chr(10))[2]}wait 1")
    assert in_play(table, ann) == NOBODYS
    table.play(f"{FLOP}wait 3\n{NEXT_DEAL}")
    assert on_record(table, ann) == NOBODYS


def test_no_edited_backup_gives_a_hand_to_another_phone(table, tmp_path):
    ann, hosts = join(table, 1, "Ann"), join(table, 3, "Host")
    table.play(f"{A_HAND}host next\nwait 61")
    download(table, file := tmp_path / "backup.db")
    assert ann.encode() not in file.read_bytes()
    ((theirs,),) = query(file, "SELECT id FROM phones WHERE player = 2")
    upload(table, edited(file, f"UPDATE hand_seats SET player = 2, phone = '{theirs}'"))
    assert (on_record(table, hosts), on_record(table, ann)) == (NOBODYS, ANNS)


def test_keys_open_only_their_own_routes(table):
    ann = join(table, 1, "Ann")
    asked = [
        ("api/host", ann),
        ("api/player", "host"),
        ("api/player", "live"),
        ("api/player", None),
    ]
    assert [table.ask("GET", *each).status_code for each in asked] == [403, 403, 403, 401]
    assert table.viewer(ann).events("console") == table.viewer("host").events("player") == []


def test_a_request_is_refused_or_runs_out(table):
    refused, forgotten = ask_for(table, 1, "Ann"), ask_for(table, 2, "Bob")
    number = you(table, refused)["request"]["number"]
    table.ask("DELETE", f"api/host/phone-requests/{number}").raise_for_status()
    assert table.ask("POST", f"api/host/phone-requests/{number}").status_code == 404
    assert table.ask("GET", "api/player", refused).status_code == 401
    table.clock.sleep(limits.WAITING_PHONE_S)
    table.wait(1)
    assert table.ask("GET", "api/player", forgotten).status_code == 401
    assert table.state()["announcements"] == table.console()["phone_requests"] == []


def test_a_changed_request_can_not_be_confirmed_by_its_old_number(table):
    number = you(table, key := ask_for(table, 1, "Ann"))["request"]["number"]
    ask_for(table, 2, "Bob", headers={"Cookie": f"phone={key}"})
    assert table.ask("POST", f"api/host/phone-requests/{number}").status_code == 404


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"seat": 5, "name": "Ann"}, "Choose one from 1 to 4"),
        ({"seat": 1}, "Type yours"),
        ({"seat": 1, "name": "  "}, "can't be blank"),
        ({"seat": 1, "name": "n" * 41}, "Shorten it"),
    ],
)
def test_a_bad_request_says_what_to_do(table, body, why):
    assert why in table.ask("POST", "api/join", None, json=body).json()["detail"]
    assert table.console()["phone_requests"] == []


def test_one_device_can_not_crowd_the_others_out(table):
    body = {"seat": 1, "name": "Ann"}
    replies = [table.ask("POST", "api/join", None, "10.9.9.9", json=body) for _ in range(12)]
    assert sum(reply.is_success for reply in replies) == limits.WAITING_PHONES
    assert ask_for(table, 2, "Bob")


def test_own_figures_judge_the_cards_that_only_this_phone_knows(table):
    ann, bob = join(table, 1, "Ann"), join(table, 2, "Bob")
    assert table.ask("GET", "api/player/figures", ann).json()["figures"] is None
    for deck in "AB" * 5:
        table.play(f"place seat1a {deck}:As Ah\nplace seat2a {deck}:7d 2c\nwait 2\nhost fold 2")
        table.play("lift all\nhost next\nwait 61")
    table.saved()
    anns, bobs = (table.ask("GET", "api/player/figures", key).json() for key in (ann, bob))
    assert (anns["figures"]["wins"], bobs["totals"]["wins"], bobs["totals"]["hands"]) == (10, 0, 10)
    # Against a random hand, aces have 85.2% and seven-deuce 34.6%.
    for figures, equity, verdict in ((anns, 0.852, "lucky"), (bobs, 0.346, "unlucky")):
        assert figures["starting_hands"]["equity"] == pytest.approx(equity, abs=0.02)
        assert figures["starting_hands"]["verdict"] == verdict
