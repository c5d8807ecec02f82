"""A simulated home game: one deck that is riffled, dealt, played and gathered, hand after hand."""

import random
from dataclasses import dataclass

import equity
from table.records.record import Privacy, Record, SeatRecord

HAND_S = 120
VALUES = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}
TIGHTNESS = (0.95, 0.4, 0.75, 0.6, 0.85, 0.3, 0.8, 0.7, 0.9, 0.5)  # by seat
CUTS = {"none": (0, 0), "middle": (0.25, 0.75), "anywhere": (0, 1)}  # how far down the deck


def riffle(deck, rng):
    """Gilbert, Shannon and Reeds: a binomial cut, then any interleaving as likely as another."""
    sides = f"{rng.getrandbits(len(deck)):0{len(deck)}b}"
    cut = sides.count("0")
    packets = {"0": iter(deck[:cut]), "1": iter(deck[cut:])}
    return [next(packets[side]) for side in sides]


def strength(hole, board=()):
    """From about 0 to 1, for high cards, pairs and cards of one suit."""
    ranks, suits = zip(*hole, strict=True)
    all_ranks, all_suits = zip(*hole, *board, strict=True)
    high = (sum(VALUES[rank] for rank in ranks) / len(hole) - 4) / 10
    paired = max(map(all_ranks.count, ranks)) - 1
    suited = max(map(all_suits.count, suits)) >= (4 if board else len(hole) // 2 + 1)
    return high + 0.4 * paired + 0.15 * suited


@dataclass(frozen=True)
class HomeGame:
    riffles: int | None = None  # None is a perfect shuffle
    cut: str = "middle"
    published: bool = False
    game: str = "holdem"
    seats: int = 6
    dead_tag: str | None = None  # a card that is never read
    favoured: tuple[str, ...] = ()  # one of these is slipped to seat 1
    favour: float = 0.0  # in this share of hands

    def records(self, hands, seed):
        """With only the cards that may be given out."""
        rng, deck = random.Random(seed), list(equity.GAMES[self.game].deck)
        rng.shuffle(deck)
        records = []
        for number in range(1, hands + 1):
            record, deck = self._play(number, self._shuffle(deck, rng), rng)
            records.append(record)
        return records

    def _shuffle(self, deck, rng):
        if self.riffles is None:
            return sorted(deck, key=lambda _: rng.random())
        for _ in range(self.riffles):
            deck = riffle(deck, rng)
        at = int(len(deck) * rng.uniform(*CUTS[self.cut]))
        return deck[at:] + deck[:at]

    def _read(self, cards):
        return tuple(card for card in cards if card != self.dead_tag)

    def _play(self, number, deck, rng):
        """The record, and the deck with the used cards on top, each hand and the board together."""
        order = [(number + n) % self.seats + 1 for n in range(self.seats)]
        if rng.random() < self.favour:
            here, there = order.index(1), deck.index(rng.choice(self.favoured))
            deck[here], deck[there] = deck[there], deck[here]
        dealt = self.seats * equity.GAMES[self.game].hole_cards
        holes = {seat: tuple(deck[n : dealt : self.seats]) for n, seat in enumerate(order)}
        live, board, muck, stub = list(order), [], [], deck[dealt:]
        for more in (3, 1, 1, 0):
            for seat in list(live):
                needed = TIGHTNESS[seat - 1] + 0.02 * len(board)
                if len(live) > 1 and strength(holes[seat], board) + rng.gauss(0, 0.3) < needed:
                    live.remove(seat)
                    muck += holes[seat]
            if len(live) == 1 or not more:
                break
            muck, board, stub = muck + stub[:1], board + stub[1 : 1 + more], stub[1 + more :]
        # The best two show, and the rest muck.
        best = sorted(live, key=lambda seat: -strength(holes[seat], board))[:2]
        shown = {seat: holes[seat] if seat in best and len(live) > 1 else () for seat in holes}
        known = holes if self.published else shown
        seats = [(s, None, self._read(known[s]), self._read(shown[s])) for s in sorted(holes)]
        record = Record(
            number=number,
            began_at=number * HAND_S,
            game=self.game,
            deck="A",
            boards=(self._read(board),),
            rabbit=(),
            misdeal=False,
            privacy=Privacy(self.published),
            seats=tuple(SeatRecord(*seat, None, None) for seat in seats),
        )
        return record, [*(card for seat in live for card in holes[seat]), *board, *muck, *stub]
