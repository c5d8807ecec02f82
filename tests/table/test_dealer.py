from random import Random

import pytest

from table.cards import BOARD, Card
from table.settings import Settings
from table.sim.dealer import Dealer
from table.sim.decks import CARDS, uid_of
from table.sim.demo_dealer import DemoDealer
from table.sim.moves import Lift, Place


def test_the_dealer_carries_on_from_cards_placed_by_hand():
    dealer = Dealer(Settings, Random(1))
    for n, face in enumerate(["As", "Ks", "Qs"]):
        dealer.watch(Place(BOARD[n], uid_of(Card("B", face))))
    turn = dealer.next_card()
    assert (turn.spot, CARDS[turn.uid].deck) == (BOARD[3], "B")
    dealer.watch(Lift(None))
    first = dealer.next_card()
    assert (first.spot.name, CARDS[first.uid].deck) == ("seat1a", "A")


def test_the_dealer_finishes_a_hand_before_it_changes_the_game():
    chosen = [Settings().with_table(seats=2, game="omaha")]
    dealer = Dealer(lambda: chosen[-1], Random(1))

    def hand():
        while (move := dealer.next_card()) != Lift(None):
            dealer.watch(move)
            chosen.append(chosen[0].with_table(game="shortdeck"))
            yield move.spot.name, CARDS[move.uid].face[0]
        dealer.watch(move)

    assert [spot for spot, _ in hand()][:-5] == ["seat1a", "seat2a", "seat1b", "seat2b"] * 2
    ranks = [rank for _ in range(5) for _, rank in hand()]
    assert (len(ranks), set(ranks)) == (5 * 9, set("6789TJQKA"))


@pytest.mark.parametrize("moves", range(2, 14))
def test_the_tidy_dealer_finishes_a_deal_wherever_the_sloppy_one_was_paused(moves):
    lying = {}

    def send(made):
        for move in made:
            if isinstance(move, Place):
                lying[move.uid] = move.spot
            elif isinstance(move, Lift):
                lying.pop(move.uid, None)

    turns = DemoDealer(Settings, Random(4), send)
    for _ in range(moves):
        turns.play()
    turns.pause()
    while BOARD[4] not in lying.values():
        turns.next_card()
    seats = [spot.seat for spot in lying.values()]
    assert seats.count(None) == 5
    assert all(1 <= seats.count(seat) <= 2 for seat in (1, 2, 3, 4))  # one may be in a hand
