"""Entries that the cards do not yet bear out, at a table where people handle them."""

import pytest

from table.cards import seat_spots
from table.errors import RefusedError
from table.events import Dealing
from tests.table.gambler import Gambler

HOLES = {1: "AsAh", 2: "KdKc", 3: "QhQd", 4: "JsJh", 5: "9c9d"}


def dealt(holes=HOLES):
    """Seat 5 has the button, so seat 3 is first to act."""
    gambler = Gambler(seats=5)
    gambler.table.append(Dealing(0, people=True))
    gambler.sit(dict.fromkeys(HOLES, 100))
    gambler.deal(holes)
    gambler.wait(4)
    return gambler


def lift(gambler, seat):
    gambler.lying[seat_spots(seat)[0]] = frozenset()
    gambler.wait(0.5)


def moves(gambler):
    return gambler.desk.moves[2:]


def live(gambler):
    return [seat.seat for seat in gambler.see().seats if seat.status == "live"]


def test_an_entry_waits_for_the_cards_of_a_seat_that_it_goes_past():
    gambler = dealt()
    gambler.host("call 4")
    why = "seat 4's call waits: seat 3 is to act, and its cards are on the table"
    assert (gambler.table.reasons[-1], moves(gambler)) == (why, [])
    lift(gambler, 3)
    assert (moves(gambler), live(gambler)) == (["seat 3 folds", "seat 4 calls 2"], [1, 2, 4, 5])


def test_the_next_entry_bears_it_out():
    gambler = dealt()
    gambler.host("call 4", "bet 5 8")
    assert moves(gambler) == ["seat 3 folds", "seat 4 calls 2", "seat 5 raises to 8"]
    assert live(gambler) == [1, 2, 4, 5]
    gambler.host("undo", "undo")
    assert (moves(gambler), live(gambler)) == ([], [1, 2, 3, 4, 5])


def test_a_mistyped_seat_is_dropped_when_the_right_one_acts():
    gambler = dealt()
    gambler.host("bet 4 8", "bet 3 8")
    assert gambler.table.reasons[-1] == "seat 4's bet is dropped, and seat 3 raises to 8"
    lift(gambler, 3)
    assert moves(gambler) == ["seat 3 raises to 8"]


def test_a_fold_lets_it_through_and_its_undo_holds_it_again():
    gambler = dealt()
    gambler.host("call 4", "fold 3")
    assert moves(gambler) == ["seat 3 folds", "seat 4 calls 2"]
    gambler.host("undo")
    assert (moves(gambler), live(gambler)) == ([], [1, 2, 3, 4, 5])


@pytest.mark.parametrize("line", ["call 1", "check 4", "bet 4 3"])
def test_one_that_goes_past_three_hands_or_could_not_be_legal_is_refused(line):
    with pytest.raises(RefusedError, match="Seat 3 can fold, call 2"):
        dealt().host(line)


def test_a_seat_with_nothing_to_call_is_not_gone_past():
    gambler = dealt()
    gambler.host("call 3", "call 4", "call 5", "call 1", "check 2")
    gambler.board("2c8sTs")
    with pytest.raises(RefusedError, match="Seat 1 can check"):
        gambler.host("bet 2 4")


def test_a_seat_that_the_betting_went_past_can_not_be_unfolded_quietly():
    gambler = dealt()
    gambler.host("call 4", "call 5", "unfold 3")
    with pytest.raises(RefusedError, match="A seat is back in"):
        gambler.host("call 1")


def test_a_seat_whose_cards_were_never_read_can_fold():
    gambler = dealt({seat: cards for seat, cards in HOLES.items() if seat != 4})
    gambler.host("call 3", "fold 4", "call 5")
    assert moves(gambler) == ["seat 3 calls 2", "seat 4 folds", "seat 5 calls 2"]


def test_a_stray_card_at_an_empty_seat_does_not_move_the_blinds():
    gambler = dealt(HOLES | {1: "As"})
    gambler.host("call 4", "call 5", "call 2", "check 3")
    gambler.board("2c8sTs")
    gambler.host("check 2")
    assert gambler.desk.moves[:2] == ["seat 2 posts 1", "seat 3 posts 2"]
    assert live(gambler) == [2, 3, 4, 5]
