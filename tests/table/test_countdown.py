"""An all-in reveals itself, but never on a guess and never against the host's word."""

import pytest

from table.settings import Settings
from table.sim import runner, script
from tests.table.server.served import serve

STAKES = "host stack 1 20\nhost stack 2 40\nhost stack 3 40\nhost blinds 1 2\nhost button 1\n"
DEAL = "place seat1a As Ks\nplace seat2a Qh Qd\nplace seat3a 7c 8c\nwait 2\n"
CALLED = f"{STAKES}{DEAL}host all-in 1\nhost call 2\n"  # Seat 3 has yet to act.
CLOSED = f"{CALLED}host fold 3\n"
FACE_DOWN, FACE_UP = [[], [], []], [["As", "Ks"], ["Qh", "Qd"], []]


def shown(text, table=""):
    """Gives the countdown and the room's cards at each `show`."""
    parsed = script.parse(f"table seats=3 bus=no {table}\n{text}", Settings())
    return [(room.reveal_in, [sorted(s.cards) for s in room.seats]) for room in runner.run(parsed)]


def at_the_end(text, table=""):
    return shown(f"{text}show room", table)[0]


def up(cards=FACE_UP):
    return None, [sorted(hole) for hole in cards]


def test_the_tv_counts_five_seconds_and_reveals():
    seen = shown(CLOSED + "wait 0.5\nshow room\nwait 0.5\n" * 6 + "expect room seat 1 equity 46.2%")
    assert seen == [*((left, FACE_DOWN) for left in (5, 4, 3, 2, 1)), up()]


def test_hands_that_are_tabled_meanwhile_are_revealed():
    assert at_the_end(f"{CLOSED}lift seat1a\nlift seat2a\nwait 5.2\n") == up()


@pytest.mark.parametrize("table", ["", "muck=yes"])
def test_cards_that_have_only_left_their_spots_close_no_betting(table):
    held = f"{CALLED}lift seat3a\nwait 30\n"
    assert at_the_end(held, table) == (None, FACE_DOWN)
    assert at_the_end(f"{held}host fold 3\nwait 5.2\n", table) == up()


def test_cards_on_the_muck_reader_close_it():
    assert at_the_end(f"{CALLED}place muck 7c 8c\nwait 7\n", "muck=yes") == up()


def test_a_seat_that_the_entries_went_past_stays_face_down():
    text = f"{STAKES}{DEAL}lift seat1a\nwait 7\nhost all-in 2\nhost call 3\nwait 5.2\n"
    assert at_the_end(text) == up([[], ["Qh", "Qd"], ["7c", "8c"]])


@pytest.mark.parametrize(
    "rest",
    [
        f"{CALLED}host call 3\n",  # Two have chips left, for a side pot.
        f"{STAKES}{DEAL}host all-in 1\nhost fold 2\nhost fold 3\n",
        f"{CLOSED}wait 3\nhost cancel\n",
        f"{CLOSED}wait 3\nhost undo\n",
        f"{CLOSED}wait 3\nhost fold 2\n",
        f"{CLOSED}wait 6\nhost undo\n",
        f"{CLOSED}wait 3\nhost cancel\nhost next\nhost undo\n",
        f"{CLOSED}wait 3\nhost next\nlift all\nplace seat1a 2c 3c\nplace seat2a 4d 5d\n",
    ],
)
def test_nothing_is_revealed(rest):
    assert at_the_end(f"{rest}wait 20\n") == (None, FACE_DOWN)


def test_a_table_may_turn_it_off():
    assert at_the_end(f"{CLOSED}wait 20\n", "reveal_all_ins=no") == (None, FACE_DOWN)


def test_a_cancelled_slip_does_not_cost_the_real_all_in_its_countdown():
    slip = f"{CALLED}host all-in 3\nhost call 2\nhost cancel\nhost undo\nhost undo\n"
    assert at_the_end(f"{slip}host fold 3\nwait 5.2\n") == up()


def test_the_all_in_button_counts_down_without_bets():
    text = f"{DEAL}host fold 3\nplace board5 countdown-card\nwait 1\nshow room\nwait 5\nshow room"
    assert shown(text) == [(5, FACE_DOWN), up()]


@pytest.mark.parametrize(
    "before", [f"{DEAL}host fold 2\nhost fold 3\n", f"{STAKES}{DEAL}host all-in 1\n"]
)
def test_the_button_does_nothing_for_an_all_in_that_is_not_called(before):
    assert at_the_end(f"{before}place board5 countdown-card\nwait 9\n") == (None, FACE_DOWN)


def test_the_button_reveals_no_hand_that_wins_by_a_fold_in_the_countdown():
    text = f"{DEAL}host fold 3\nhost countdown\nwait 2\nhost fold 2\nwait 9\n"
    assert at_the_end(text) == (None, FACE_DOWN)


def test_a_countdown_and_a_cancel_outlive_a_restart(tmp_path):
    for folder, last, cards in (("on", "", ["As", "Ks"]), ("off", "host cancel", [])):
        with serve(tmp_path / folder, table={"seats": 3}) as table:
            table.play(f"{CLOSED}wait 1\n{last}")
        with serve(tmp_path / folder, table={"seats": 3}) as table:
            table.play(f"{DEAL}wait 5")
            assert sorted(table.state()["seats"][0]["cards"]) == cards
