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
from hwsim import VirtualClock
from table import settings
from table.commands import Command
from table.sim import decks
from table.sim.moves import Break, Lift, Mend, Place
from table.sim.readers import Build
from table.sim.runner import readers_for
from table.sim.sloppy import Habits, Kind, SloppyDealer
from table.table import Table

NIGHT = 50
TARGET = 0.999
MIXED = "mixed"  # the host chooses each hand's game during the hand before
WRONG_CARD = "a card that was not dealt to its seat"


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

    def script(self, bus):
        """The same night as a table script, which ends with `show hands`. It has one game."""
        ours, dealer = self.dealer()
        table = ours.table
        lines = [f"table seats={table.seats} muck={table.muck} game={table.game} bus={bus}"]
        lying = {}
        for hand in itertools.islice(dealer.hands(), self.hands):
            now = 0.0
            for at, move, _ in hand.cues:
                lines += [f"wait {at - now:.3f}", line_for(move, lying)]
                now = at
            lines.append(f"wait {max(0, hand.seconds - now):.3f}")
        return "\n".join([*lines, "host next", "show hands"])

    def play(self, on_save=lambda save: None):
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

        readers = readers_for(ours, clock := VirtualClock(), Build(self.seed, bus=self.through_bus))
        scanner, records = readers.scanner(), {}
        table = Table(ours, scanner.favour, clock.monotonic)
        table.enrol(decks.CARDS, {})

        table.on_save.append(on_save)
        table.on_save.append(lambda save: records.update((r.began_at, r) for r, _ in save.finished))
        while (now := clock.monotonic()) < starts[-1]:
            while cues and cues[0][0] <= now:
                if isinstance(cue := cues.popleft()[1], str):
                    table.configure(ours.with_table(game=cue))
                else:
                    readers.make(cue)
            table.read(next(scanner))
        if table.state.cards.hand.deck:
            table.command(Command("next"))  # in place of the deal that would have come

        found = [[] for _ in truths]
        for record in records.values():
            # By its best match near that time, since stray cards may have begun it early.
            n = bisect.bisect(starts, record.began_at) - 1
            near = range(max(0, n), min(n + 2, len(truths)))
            found[max(near, key=lambda n: shared(truths[n], record))].append(record)
        return list(zip(truths, found, strict=True))


def line_for(move, lying):
    match move:
        case Place(spot, uid):
            lying[uid] = spot
            return f"place {spot.name} {':'.join(decks.CARDS[uid])}"
        case Lift(_, uid) if uid in lying:
            return f"lift {lying.pop(uid).name} {':'.join(decks.CARDS[uid])}"
        case Break(spot, fault):
            return f"fault {spot.name} {fault}"
        case Mend(spot):
            return f"mend {spot.name}"
    return ""


def outcomes(hands):
    """The cards, folds and winners in what `show hands` gives."""
    return [
        (
            hand.board,
            hand.rabbit,
            hand.earlier_runs,
            [(set(s.cards), s.folded_on, s.winner) for s in hand.seats],
        )
        for hand in hands
    ]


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
        "With bus=no": [Night(seed, hasty=options.hasty, game=options.game) for seed in seeds],
    }
    with ProcessPoolExecutor() as pool:
        totals = [report(name, nights, pool) for name, nights in runs.items() if nights]
    hands, wrong, wrong_cards = map(sum, zip(*totals, strict=True))
    if wrong_cards or 1 - wrong / hands < TARGET:
        sys.exit(f"Short of {TARGET:.1%} right, or a seat kept a card that was not its own.")


if __name__ == "__main__":
    main()
