"""A bot in a real seat."""

import json
from functools import partial

import pytest

from table.seated_bots import GUESS_S, UNDO_S, UNREAD_S
from table.settings import Settings
from table.sim import runner, script
from table.storage import bots
from tests.table.backups.tables import download, query
from tests.table.bots.web_bot import calling, nobody_there, silent, web_bot
from tests.table.server.phones import ask_for
from tests.table.server.served import NEXT_DEAL, serve

pytestmark = pytest.mark.usefixtures("one_api")

BETS = "host blinds 1 2\nhost button 1\nhost stack 1 100\nhost stack 2 100\n"
DEAL = "place seat1a 7c 2d\nplace seat2a As Ah\nwait 5\n"
FLOP = "place board1 Kd\nplace board2 9s\nplace board3 4h\nwait 4\n"


def shown(text):
    return list(runner.run(script.parse(f"table bus=no\n{text}", Settings())))


def said(snapshot):
    return [f"{snapshot.seat(move.seat).name} {move.text}" for move in snapshot.bot_moves]


def test_it_plays_its_turns_and_the_room_is_told_its_moves_but_not_its_cards():
    first, second = shown(
        f"{BETS}host bot 2 caller\n{DEAL}host bet 1 6\nwait 1.5\nshow room\n{FLOP}show room"
    )
    assert (said(first), first.pot) == (["Caller bot calls 4"], 12)
    assert said(second) == ["Caller bot checks"]
    bot = second.seat(2)
    assert (bot.bot, bot.phone, bot.cards, second.betting.to_act) == (True, False, [], 1)
    assert first.announcements == ["From hand 1, a bot plays seat 2."]


def test_it_says_what_it_lacks():
    no_bets, no_chips, ready = shown(
        "host bot 2 house\nshow room\nhost blinds 1 2\nhost stack 1 50\n"
        f"{DEAL}show room\nhost stack 2 50\nwait 0.5\nshow room"
    )
    assert no_bets.warnings[0].startswith("House bot needs the bets to be recorded.")
    assert no_chips.warnings == ["House bot has no chips. The host can give it some."]
    assert ready.warnings == []


@pytest.mark.parametrize("name", ["house", "stern", "random"])
def test_its_actions_are_the_same_whatever_the_other_cards(name):
    def moves(own, rival, third):
        deal = f"place seat1a {rival}\nplace seat2a {own}\nplace seat3a {third}\nwait 5\n"
        seen = shown(
            f"{BETS}host stack 3 100\nhost bot 2 {name}\n{deal}host bet 1 8\nwait 2\nshow room\n"
            f"host called-round\n{FLOP}show room"
        )
        return [snapshot.model_dump() for snapshot in seen]

    usual = moves("Qs Qh", "7c 2d", "8c 3d")
    assert usual == moves("Qs Qh", "As Ah", "Ks Kh")
    assert usual[0]["bot_moves"]
    assert name == "random" or usual != moves("7s 2h", "7c 2d", "8c 3d")


def test_one_that_is_seated_in_mid_hand_gets_nothing_of_that_hand():
    with web_bot() as bot:
        during, _ = shown(
            f"{BETS}{DEAL}host call 1\nhost bot 2 {bot.url}\nwait 60\nshow room\n"
            # The host ends the hand, and the same cards are read as a new one.
            "host next\nlift all\nwait 1\n"
            f"{DEAL}host call 1\nwait 60\nshow room"
        )
        assert bot.requests == []
    assert during.announcements == [
        "From hand 2, a bot plays seat 2. "
        "It is on another computer, which is sent that seat's cards."
    ]


def test_one_that_has_got_up_is_asked_no_more():
    with web_bot() as bot:
        (seen,) = shown(
            f"{BETS}host bot 2 {bot.url}\n{DEAL}host unseat 2\nhost call 1\nwait 9\nshow"
        )
    assert (bot.requests, seen.betting.to_act) == ([], 2)


def test_a_card_that_fell_short_is_not_sent():
    with web_bot() as bot:
        shown(
            f"habits wary\n{BETS}host button 2\nhost bot 2 {bot.url}\n"
            "place seat1a 7c\nplace seat2a As\n"
            "wait 0.5\nplace seat2b 2d\nwait 2\nplace seat1b 2d\nplace seat2b Ah\nwait 12"
        )
    (request,) = bot.requests
    assert sorted(card["rank"] for card in request["players"][1]["cards"]) == ["A", "A"]
    assert "cards" not in request["players"][0]


def test_with_a_card_unread_it_asks_for_it_and_then_folds():
    asking, folded = shown(
        f"{BETS}host bot 2 caller\nplace seat1a 7c 2d\nplace seat2a As\nwait 9\nhost bet 1 6\n"
        f"wait 15\nshow room\nwait {UNREAD_S}\nshow room"
    )
    assert (
        "Caller bot can't read its cards. Lay one card on each spot, and no more."
        in asking.warnings
    )
    assert "Caller bot could not read its cards, and so folded." in folded.warnings
    assert (asking.seat(2).status, folded.seat(2).status) == ("live", "folded")


@pytest.mark.parametrize("habits", ["", "habits wary\n"])
def test_a_card_that_is_pushed_on_when_it_asks_is_played(habits):
    (seen,) = shown(
        f"{habits}{BETS}host bot 2 caller\nplace seat1a 7c\nwait 0.5\nplace seat2a As\nwait 0.5\n"
        "place seat1b 2d\nwait 5\nhost bet 1 6\nwait 20\nplace seat2b Ah\nwait 10\nshow room"
    )
    assert (said(seen), seen.warnings) == (["Caller bot calls 4"], [])


def test_after_an_undo_it_gives_the_host_time_to_undo_more():
    undone, again = shown(
        f"{BETS}host bot 2 caller\n{DEAL}host bet 1 6\nwait 2\nhost undo\nwait {UNDO_S - 1}\n"
        "show room\nwait 2\nshow room"
    )
    assert (said(undone), said(again)) == ([], ["Caller bot calls 4"])


def test_it_warns_a_player_who_may_only_be_holding_their_cards():
    deal = f"habits wary\n{BETS}host stack 3 100\nhost bot 2 caller\nplace seat3a 8c 3d\n{DEAL}"
    seen = shown(f"{deal}wait 5\nlift seat1a\n" + "wait 1\nshow room\n" * 60)
    warning = "Caller bot is about to act, as if Seat 1 has folded."
    warned = [n for n, each in enumerate(seen) if warning in each.warnings]
    assert len(warned) == pytest.approx(GUESS_S, abs=1)
    assert [said(each) for each in seen[warned[-1] :][:2]] == [[], ["Caller bot calls 1"]]
    (back,) = shown(
        f"{deal}wait 5\nlift seat1a\nwait {warned[3]}\nplace seat1a 7c 2d\nwait 20\nshow"
    )
    assert (said(back), back.betting.to_act) == ([], 1)


def test_it_waits_for_the_second_of_two_boards():
    first, part, both = shown(
        f"{BETS}host bot 2 caller\nhost bomb-pot 5\nhost boards 2\n{DEAL}{FLOP}show room\n"
        "place board1 Jc\nwait 3\nshow room\nplace board2 8d\nplace board3 3s\nwait 4\nshow room"
    )
    assert [said(first), said(part), said(both)] == [[], [], ["Caller bot checks"]]


def test_a_stored_bot_that_makes_no_sense_folds_and_the_table_goes_on(tmp_path):
    with serve(tmp_path) as table:
        table.run(table.services.persistence.write(partial(bots.seat, number=2, bot="mine.py")))
        table.play(f"{BETS}{DEAL}host bet 1 6\nwait 2")
        assert table.state()["seats"][1]["status"] == "folded"


def reasons(table, number=1):
    table.saved()
    frames = table.ask("GET", f"api/history/hands/{number}", None).json()["frames"]
    return [frame["reason"] for frame in frames if frame["reason"]]


@pytest.mark.parametrize("ending", ["host fold 1", "host call 1\nhost reveal"])
def test_its_reasons_are_as_secret_as_its_cards(tmp_path, ending):
    with serve(tmp_path / "data") as table:
        guest, host = table.viewer(), table.viewer("host")
        table.play(
            f"{BETS}host bot 2 house\n{DEAL}host bet 1 6\nwait 2\n{ending}\n{NEXT_DEAL}wait 3"
        )
        given = reasons(table)
        download(table, backup := tmp_path / "backup.db")
    ((stored,),) = query(tmp_path / "data", "SELECT explanations FROM hand_seats WHERE seat = 2")
    ((_, _, reason),) = json.loads(stored)
    assert given == ([reason] if "reveal" in ending else [])
    assert reason not in "".join(guest.frames + host.frames)
    assert reason.encode() not in backup.read_bytes()


def test_it_keeps_its_seat_and_its_hand_through_a_restart(tmp_path):
    with serve(tmp_path) as table:
        table.play(f"{BETS}host bot 2 caller\n{DEAL}")
    with serve(tmp_path) as table:
        table.play(f"{DEAL}host bet 1 6\nwait 2")
        assert [move["text"] for move in table.state()["bot_moves"]] == ["calls 4"]


def test_bots_get_names_of_their_own_and_come_back_with_them(tmp_path):
    with serve(tmp_path) as table:
        table.play("host seat 1 house BOT\nhost bot 2 House\nhost bot 3 house\nhost unseat 2")
        reply = table.ask("POST", "api/host", json={"command": "bot 4 house"}).json()["reason"]
        names = [seat["name"] for seat in table.state()["seats"]]
        assert names == ["house BOT", "Seat 2", "House bot C", "House bot B"]
        assert "It needs the bets to be recorded" in reply
        refused = table.ask("POST", "api/join", None, json={"seat": 4})
        assert refused.json()["detail"] == "House bot B is a bot. Type your own name."


def test_a_silent_bot_holds_up_neither_the_cards_nor_the_host(tmp_path):
    with web_bot(silent) as bot, serve(tmp_path) as table:
        table.waits_for_bots = False
        table.play(f"{BETS}host bot 2 {bot.url}\n{DEAL}host bet 1 6\nwait 2")
        table.until(lambda: bot.requests)
        table.play(f"host call 2\n{FLOP}")
        assert table.state()["board"] == ["Kd", "9s", "4h"]
        bot.released.set()  # Its late answer is to a question that has gone.
        table.until(lambda: not table.services.bot_runner.asking)
        assert (table.state()["betting"]["to_act"], table.state()["warnings"]) == (2, [])


def test_the_host_is_told_why_a_bot_folded_and_nobody_is_told_its_address(tmp_path):
    with nobody_there() as url, serve(tmp_path) as table:
        guest = table.viewer()
        table.play(f"{BETS}host bot 2 {url}hunter2\n{DEAL}host bet 1 6\nwait 2")
        why = "Web bot could not be reached, and so folded."
        assert (table.state()["warnings"], why in table.console()["reasons"]) == ([why], True)
        table.play(f"{NEXT_DEAL}wait 3")
        table.saved()
        told = table.ask("GET", "api/history/hands/1").text + "".join(guest.frames)
        assert "hunter2" not in told + repr(table.table.log)


def test_only_the_host_can_give_an_address(tmp_path):
    with web_bot(calling) as bot, serve(tmp_path, demo=True) as table:
        command, phone = {"command": f"bot 2 {bot.url}"}, ask_for(table, 1, "Mo")
        line = {"script": f"host bot 2 {bot.url}"}
        tries = [("api/host", role, command) for role in (None, "live", "dealer", phone)]
        tries += [("api/dealer", "dealer", command), ("api/player", phone, command)]
        tries += [("api/sim", role, line) for role in (None, "live", "dealer")]
        assert all(
            table.ask("POST", to, role, json=body).is_client_error for to, role, body in tries
        )
        assert table.services.bots.bots == {}
        table.ask("POST", "api/sim", json=line).raise_for_status()
        assert [*table.services.bots.bots.values()] == [bot.url]


@pytest.mark.parametrize(
    "bot",
    [
        "mine.py",
        "file:///etc/hostname",
        "http://a b",
        "off",
        "http://127.0.0.01/",
        "http://a:99999",
        "http://xn--/",
    ],
)
def test_a_table_takes_only_a_built_in_or_a_web_address(tmp_path, bot):
    with serve(tmp_path) as table:
        assert table.ask("POST", "api/host", json={"command": f"bot 2 {bot}"}).status_code == 400
