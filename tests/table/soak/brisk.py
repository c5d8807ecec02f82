"""Watches the live view at a brisk, sloppy table, for anything that it says and is false.

python -m tests.table.soak.brisk
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from random import Random

from table.cards import UNKNOWN
from table.secrecy import View
from table.settings import Settings
from table.sim.readers import Build
from table.sim.sloppy import Habits, SloppyDealer
from tests.table.soak.room import Room

# Everyone is dealt in and acts quickly, and more hands are played out.
HABITS = Habits(
    sit_out=0,
    take_a_break=0,
    misdeal=0,
    sticker_dies=0,  # With no break, it would never be replaced.
    think_s=(0.5, 1.8),
    tank_s=(3, 7),
    loose=0.12,
    dawdle_s=(2, 5),
    swap_s=(1, 3),
)
SEEDS, HANDS = range(9101, 9111), 50
BURN, WINNER = "a false board card", "a false winner"


def falsehoods(seed, hands=HANDS):
    """Gives the number of each hand that showed something false, with what that was."""
    room, start, found, seen = Room(Settings(), Build(seed, bus=False)), 1.0, set(), []
    room.table.on_change = lambda: seen.append(room.table.snapshot(View.LIVE))
    dealer = SloppyDealer(Settings(), HABITS, Random(seed))
    for n, hand in enumerate(islice(dealer.hands(), hands), start=1):
        for at, move in hand.cues:
            room.wait_until(start + at)
            room.make(move)
        room.wait_until(start := start + hand.seconds)
        found |= {(n, what) for snapshot in seen for what in false_in(snapshot, hand.truth)}
        seen.clear()
    return sorted(found)


def false_in(snapshot, truth):
    cards = [(seat.seat, face) for seat in snapshot.seats for face in seat.cards]
    if sum(face in truth.holes.get(seat, ()) for seat, face in cards) <= len(cards) / 2:
        return  # The last hand is still on screen.
    # A street that is dealt in error lies face up, and so is no secret.
    in_error = [face for _, line in truth.story if "in error" in line for face in line.split()]
    face_up = {UNKNOWN, *truth.rabbit, *in_error}.union(*truth.boards)
    if not face_up.issuperset(snapshot.board):
        yield BURN
    result = snapshot.result
    if result and result.kind in ("won", "split") and set(result.seats).difference(*truth.winners):
        yield WINNER


def main():
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(falsehoods, SEEDS))
    for what in (BURN, WINNER):
        hands = sum(kind == what for run in runs for _, kind in run)
        print(f"{hands} of {len(runs) * HANDS} hands showed {what}.")
    print(f"{runs.count([])} of {len(runs)} runs of {HANDS} hands showed nothing false.")
    sys.exit(any(runs))


if __name__ == "__main__":
    main()
