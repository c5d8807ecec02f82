"""Sloppy nights with nobody at the controls, checked against what the dealer really dealt.

    python -m tests.table.soak [--seed N] [--hands 10000] [--through-bus 300] [--hasty] [--game G]

Each night of 50 hands has its own seed, from which its table is drawn too.
"""

import argparse
import bisect
import itertools
import sys
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import equity
from firmware import Reading, Status
from firmware.presence import Presence
from hwsim import Fault, VirtualClock
from table import settings
from table.commands import Command
from table.sim import decks
from table.sim.moves import Break, Lift, Mend, Place
from table.sim.readers import Build, SimulatedReaders
from table.sim.sloppy import Habits, Kind, SloppyDealer
from table.table import Table

NIGHT = 50
TARGET = 0.999
MIXED = "mixed"  # the host chooses each hand's game during the hand before
WRONG_CARD = "a card that was not dealt to its seat"


class Readings:
    """The scanner's readings without the bus: its own judge of presence, at about its pace."""

    POLL_S, TAG_S, RESET_S = 0.006, 0.004, 4.0

    def __init__(self, ours, clock, build):
        self._clock, self._rng, self._layout = clock, Random(build.seed), ours.layout
        self._lying = dict.fromkeys(ours.layout.values(), frozenset())
        self._reset_at = dict.fromkeys(self._lying, 0.0)
        self._presence = {channel: Presence(channel) for channel in self._lying}
        self._turns, self._again, self._faults = itertools.cycle(self._lying), None, {}

    def scanner(self):
        return self

    def favour(self, channels):
        pass

    def make(self, move):
        channel = self._layout.get(move.spot)
        match move:
            case Place(_, uid):
                if not move.echo:
                    self.make(Lift(None, uid))
                self._lying[channel] |= {uid}
            case Lift(_, uid):
                for c in self._lying if channel is None else [channel]:
                    self._lying[c] -= {uid} if uid else self._lying[c]
            case Break(_, fault):
                self._faults[channel] = fault
            case Mend(None):
                self._faults.clear()
            case Mend():
                self._faults.pop(channel, None)

    def __next__(self):
        channel, self._again = next(self._turns) if self._again is None else self._again, None
        heard, presence = self._lying[channel], self._presence[channel]
        self._clock.spend(self.POLL_S + self.TAG_S * len(heard))
        now = self._clock.monotonic()
        if reset := now >= min(presence.reset_wanted_at, self._reset_at[channel] + self.RESET_S):
            presence.note_reset(now)
            self._reset_at[channel] = now
        if fault := self._faults.get(channel):
            luck = self._rng.random()
            if fault is Fault.RESET or (fault is Fault.HUNG and reset):
                del self._faults[channel]
            if fault in (Fault.UNPLUGGED, Fault.RESET) or (fault is Fault.LOOSE and luck < 0.4):
                presence.note_fault(now)
                return Reading(now, channel, Status.FAULTY)
            if fault is Fault.NOISY and heard and luck < 0.6:
                return Reading(now, channel, Status.GARBLED)
            if (fault is Fault.HUNG and not reset) or (fault is Fault.WEAK and luck < 0.4):
                heard = frozenset()
        if not heard <= presence.tags:
            self._again = channel
        return presence.judge(heard, now)


class Night(NamedTuple):
    seed: int
    hands: int = NIGHT
    through_bus: bool = False
    hasty: bool = False
    game: str = "holdem"

    def games(self):
        choices = list(equity.GAMES) if self.game == MIXED else [self.game]
        return Random(f"games {self.seed}").choices(choices, k=self.hands)

    def dealer(self):
        rng = Random(self.seed)
        table = {"seats": rng.choice([2, 3, 4, 4, 4, 6, 6, 8, 10]), "muck": rng.random() < 0.5}
        ours = settings.check({"table": {**table, "game": self.games()[0]}})
        return ours, SloppyDealer(ours, Habits(rng.random() < 0.6, hasty=self.hasty), rng)

    def play(self, on_decision=lambda decision: None):
        """Each true hand, with the records that the table made of the time when it was dealt."""
        ours, dealer = self.dealer()
        cues, starts, truths = [], [1.0], []
        games = self.games()
        for hand, game, then in zip(
            dealer.hands(games), games, games[1:] + games[-1:], strict=False
        ):
            cues += [(starts[-1] + cue.at, cue.move) for cue in hand.cues]
            if then != game:
                dealt_at = max(c.at for c in hand.cues if c.kind is Kind.DEALT and c.move.spot.seat)
                cues.append((starts[-1] + (dealt_at + hand.seconds) / 2, then))
            starts.append(starts[-1] + hand.seconds)
            truths.append(hand.truth)
        cues = deque(sorted(cues, key=lambda cue: cue[0]))

        kind = SimulatedReaders if self.through_bus else Readings
        readers = kind(ours, clock := VirtualClock(), Build(self.seed))
        scanner, records = readers.scanner(), {}
        table = Table(ours, scanner.favour, clock.monotonic)
        table.set_tags(decks.CARDS, {})

        def keep(play, record):
            on_decision((play, record))
            if record:
                records[record.began_at] = record

        table.on_decision = keep
        while (now := clock.monotonic()) < starts[-1]:
            while cues and cues[0][0] <= now:
                if isinstance(cue := cues.popleft()[1], str):
                    table.set_settings(ours.with_table(game=cue))
                else:
                    readers.make(cue)
            table.read(next(scanner))
        if table.state.hand.deck:
            table.command(Command("next"))  # in place of the deal that would have come

        found = [[] for _ in truths]
        for record in records.values():
            # By its best match near that time, since stray cards may have begun it early.
            n = bisect.bisect(starts, record.began_at) - 1
            near = range(max(0, n), min(n + 2, len(truths)))
            found[max(near, key=lambda n: shared(truths[n], record))].append(record)
        return list(zip(truths, found, strict=True))


def shared(truth, record):
    return sum(len(truth.holes.get(seat.seat, set()) & set(seat.cards)) for seat in record.seats)


def misses(truth, records):
    """The kinds of way in which the table got this hand wrong."""
    kinds = [] if len(records) == 1 else ["hand split in two" if records else "hand not noticed"]
    for record in records:
        holes = {seat.seat: set(seat.cards) for seat in record.seats}
        folded = {seat.seat for seat in record.seats if seat.folded_on}
        if any(cards - truth.holes.get(seat, set()) for seat, cards in holes.items()):
            kinds.append(WRONG_CARD)
        if len(records) == 1:
            checks = {
                "card missing": any(c - holes.get(s, set()) for s, c in truth.holes.items()),
                "fold missed": truth.folded - folded,
                "false fold": folded - truth.folded,
                "wrong board": (record.boards, record.rabbit) != (truth.boards, truth.rabbit),
            }
            kinds += [kind for kind, failed in checks.items() if failed]
    return kinds


def judge(night):
    return [misses(truth, records) for truth, records in night.play()]


def report(name, nights, pool):
    hands, kinds, wrong = 0, Counter(), 0
    for night, verdicts in zip(nights, pool.map(judge, nights), strict=True):
        hands += len(verdicts)
        table = night.dealer()[0].table
        for n, missed in enumerate(verdicts, start=1):
            if missed:
                where = f"{table.seats} seats, {'a' if table.muck else 'no'} muck reader"
                print(f"  seed {night.seed} ({where}), hand {n}: {', '.join(missed)}", flush=True)
                kinds.update(set(missed))
                wrong += 1
    by_kind = "".join(f"\n  {count} with: {kind}" for kind, count in kinds.most_common())
    print(f"{name}: {hands - wrong:,} of {hands:,} right ({1 - wrong / hands:.2%}){by_kind}")
    return hands, wrong, kinds[WRONG_CARD]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=3001, help="the first")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--through-bus", type=int, default=300, help="of those, again")
    parser.add_argument("--hasty", action="store_true", help="with endings that no reader can tell")
    parser.add_argument("--game", choices=[*equity.GAMES, MIXED], default="holdem")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.hands // NIGHT)
    runs = {
        # The first ten hands of many nights, so as to have many tables.
        "Through the bus": [
            Night(seed, 10, True, options.hasty, options.game)
            for seed in seeds[: options.through_bus // 10]
        ],
        "As readings": [Night(seed, hasty=options.hasty, game=options.game) for seed in seeds],
    }
    with ProcessPoolExecutor() as pool:
        totals = [report(name, nights, pool) for name, nights in runs.items() if nights]
    hands, wrong, wrong_cards = map(sum, zip(*totals, strict=True))
    if wrong_cards or 1 - wrong / hands < TARGET:
        sys.exit(f"Short of {TARGET:.1%} right, or a seat kept a card that was not its own.")


if __name__ == "__main__":
    main()
