from random import Random

from table.cards import BOARD, Card
from table.settings import Settings
from table.sim.dealer import Dealer
from table.sim.decks import CARDS, uid_of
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
