"""How often a new street completes the calls of a bet, for a host who leaves them to it.

python -m tests.table.soak.calls

The host enters no fold. As the next street's first entry falls due, the table is judged, and the
calls are then entered after all, so that one miss spoils no later street.
"""

from collections import Counter
from itertools import islice
from multiprocessing import Pool

from table.betting import bets
from table.commands import Command
from table.sim.readers import Build
from table.sim.sloppy import TABLES
from table.sim.sloppy.betting import Betting
from tests.table.soak import Night
from tests.table.soak.room import Room

SEEDS = range(8201, 8209)
ACTIONS = "check", "call", "bet", "all-in"


def streets_of(truth):
    betting, left = Betting(truth.stacks), list(truth.actions)
    while left:
        street = []
        for _ in betting.round():
            betting.act(action := left.pop(0))
            street += [action] if action.verb != "fold" else []
        yield street


def left_out(truth):
    """Yields the street of each entry that is left to the next street, and None for any other."""
    streets = list(streets_of(truth))
    for n, street in enumerate(streets):
        verbs = [action.verb for action in street]
        goes_on = "bet" in verbs and "all-in" not in verbs and any(streets[n + 1 :])
        for at in range(len(street)):
            yield n if goes_on and "bet" not in verbs[at:] else None


def judge(state, street, calls):
    betting = bets.course(state.ledger, state.deal)
    moves = betting.moves if betting and betting.street > street else ()
    taken = {move.seat for move in moves if move.implied and move.street == street}
    return "waits" if not taken else "right" if taken == {c.number for c in calls} else "wrong"


def play(night):
    ours, dealer = night.dealer()
    room, start, counts = Room(ours, Build(night.seed, bus=False)), 1.0, Counter()
    for hand in islice(dealer.hands(), night.hands):
        streets, calls, street = left_out(hand.truth), [], None
        for at, cue in hand.cues:
            room.wait_until(start + at)
            verb = cue.verb if isinstance(cue, Command) else None
            if verb in ACTIONS and (held := next(streets)) is not None:
                calls, street = [*calls, cue], held
                continue
            if verb in ACTIONS and calls:
                counts[judge(room.table.state, street, calls)] += 1
                while calls:
                    room.make(calls.pop(0))
            if verb != "fold":
                room.make(cue)
        start += hand.seconds
    return counts


if __name__ == "__main__":
    with Pool() as pool:
        for kind in TABLES:
            nights = [Night(seed, setup="bets", kind=kind) for seed in SEEDS]
            print(kind, dict(sum(pool.map(play, nights), Counter())))
