"""How often a phone that gets its cards in play is told a wrong one, or none, and how soon."""

import sys
from itertools import islice
from statistics import median, quantiles

from table.events import Joined
from table.secrecy import Phone, visibility
from table.sim.readers import Build
from table.sim.sloppy import TABLES
from tests.table.soak.night import Night
from tests.table.soak.room import Room

FIRST_SEED, NIGHTS, HANDS = 9301, 8, 25


def play(night):
    """Yields, for each hand and seat, whether it was told a wrong card, and when the right ones."""
    ours, dealer = night.dealer()
    room = Room(ours.with_table(cards_to_phones=True), Build(night.seed, bus=False))
    table, seats, told, start = room.table, range(1, ours.table.seats + 1), {}, 1.0
    table.append(Joined(0, {-seat: str(seat) for seat in seats}))

    def listen():
        for seat in seats if table.state.record.privacy.embargoed else ():
            if cards := visibility.own_cards(table.state.record, Phone(str(seat))).get(seat):
                told.setdefault((seat, frozenset(cards)), table.now)

    table.on_change, last = listen, {}
    for hand in islice(dealer.hands(), night.hands):
        for at, move in hand.cues:
            room.wait_until(start + at)
            room.make(move)
        room.wait_until(start + hand.seconds)
        truth = hand.truth
        for seat, hole in truth.holes.items():
            own = hole.union(truth.misdealt.get(seat, ()), last.get(seat, ()))
            wrong = any(n == seat and not cards <= own for n, cards in told)
            at = told.get((seat, hole))
            yield wrong, at and at - start - truth.dealt_at
        told.clear()
        start, last = start + hand.seconds, truth.holes


def main(first_seed=FIRST_SEED, nights=NIGHTS):
    for kind in TABLES:
        seeds = range(first_seed, first_seed + nights)
        found = [each for seed in seeds for each in play(Night(seed, HANDS, kind=kind))]
        waits = [wait for _, wait in found if wait is not None]
        print(
            f"{kind}: of {len(found)} hands, {sum(wrong for wrong, _ in found)} had a wrong card "
            f"and {len(waits) / len(found):.1%} were told, a median {median(waits):.1f} s after "
            f"the deal (95%: {quantiles(waits, n=20)[-1]:.1f} s)"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
