"""How often a bot at a sloppy table is told a wrong card, or none, and how long it keeps the game.

python -m tests.table.soak.bots
"""

import sys
from itertools import islice
from statistics import median, quantiles

from table.events import Joined
from table.seated_bots import UNREAD_S
from table.secrecy import visible
from table.secrecy.bots import BotViewer, ids_of
from table.sim.readers import Build
from table.sim.sloppy import TABLES
from tests.table.soak.night import Night
from tests.table.soak.room import Room

FIRST_SEED, NIGHTS, HANDS, SEAT = 9401, 20, 25, 1


def play(night):
    """The game stops at the seat's first turn, until it has its cards. Nobody picks those up."""
    ours, dealer = night.dealer()
    dealer._manners[SEAT] = dealer._manners[SEAT]._replace(lift=0, hold=0)
    room, start = Room(ours, Build(night.seed, bus=False)), 1.0
    room.table.append(Joined(0, ids := ids_of({-SEAT: "house"})))

    def told():
        hand = visible(room.table.state.record, BotViewer(ids[-SEAT]))
        return {face for seat in hand.seats if seat.seat == SEAT for face in seat.cards}

    for hand in islice(dealer.hands(), night.hands):
        truth = hand.truth
        turns = [a.at for a in truth.actions if a.seat == SEAT][:1]
        turn_at = min([*turns, *[truth.left_at.get(SEAT, 1e9)] * len(turns)], default=None)
        for at, move in hand.cues:
            if turn_at and at >= turn_at:
                room.wait_until(start + turn_at)
                waited = 0
                while len(told()) < 2 and waited < UNREAD_S:
                    room.wait_until(start + turn_at + (waited := waited + 0.25))
                yield not told() <= truth.holes[SEAT], len(told()) == 2, waited
                start, turn_at = start + waited, None
            room.wait_until(start + at)
            room.make(move)
        room.wait_until(start := start + hand.seconds)


def main(first_seed=FIRST_SEED, nights=NIGHTS):
    for kind in TABLES:
        seeds = range(first_seed, first_seed + nights)
        found = [each for seed in seeds for each in play(Night(seed, HANDS, kind=kind))]
        waits = [waited for _, told, waited in found if told]
        print(
            f"{kind}: of {len(found)} hands, {sum(each[0] for each in found)} had a wrong card, "
            f"and {len(found) - len(waits)} were not told. "
            f"The game waited {median(waits):.1f} s at the median, and "
            f"{quantiles(waits, n=20)[-1]:.1f} s at 95%."
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
