from random import Random

import pytest

from table import settings
from table.hand import BOARD, Card, seat_spots
from table.settings import Settings
from table.sim import runner
from table.sim.dealer import Dealer
from table.sim.decks import CARDS, uid_of
from table.sim.moves import Lift, Place
from table.sim.script import Script, Show, Wait
from table.views import View


@pytest.mark.parametrize("table", [{}, {"seats": 10}, {"seats": 6, "muck": True}], ids=str)
def test_the_table_follows_the_demos_dealer(table):
    ours = settings.check({"table": table})
    dealer, steps, hands, dealt, lifted = Dealer(ours, Random(3)), [], [], {}, set()
    while len(hands) < 6:
        moves, pause_s = dealer.play()
        for move in moves:
            dealer.watch(move)
            if isinstance(move, Place):
                dealt[move.spot] = CARDS[move.uid].face
            elif move.spot:
                lifted.add(move.spot.seat)
            else:
                steps.append(Show(View.LIVE))
                hands.append((dealt, lifted))
                dealt, lifted = {}, set()
        steps += [*moves, Wait(pause_s)]

    states = runner.run(Script(ours, list(enumerate(steps))))
    for number, (state, (dealt, lifted)) in enumerate(zip(states, hands, strict=True), start=1):
        assert (state.hand, state.board) == (number, [dealt[spot] for spot in BOARD])
        for seat in state.seats:
            assert seat.cards == [dealt[spot] for spot in seat_spots(seat.seat)]
            assert seat.status == ("folded" if seat.seat in lifted else "live")
    assert any(lifted for _, lifted in hands)


def test_the_dealer_carries_on_from_cards_placed_by_hand():
    dealer = Dealer(Settings(), Random(1))
    for n, face in enumerate(["As", "Ks", "Qs"]):
        dealer.watch(Place(BOARD[n], uid_of(Card("B", face))))
    (turn,) = dealer.next_card().moves
    assert (turn.spot, CARDS[turn.uid].deck) == (BOARD[3], "B")
    dealer.watch(Lift(None))
    (first,) = dealer.next_card().moves
    assert (first.spot.name, CARDS[first.uid].deck) == ("seat1a", "A")
