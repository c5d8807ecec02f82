"""How strong the bots are, how true the arena's intervals are, and how fast both run.

Name any of the parts to run only those: strength, fields, coverage, speed, decisions.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from unittest.mock import patch

from pokerkit import Automation, FixedLimitTexasHoldem, NoLimitTexasHoldem

from table.arena.match import Score, play
from table.arena.sitting import BLINDS, STACK, Match
from table.bots import house, roster

FIXED, NO_LIMIT = LIMITS = "fixed-limit", "no-limit"
FILES = {"rlcard": str(Path(__file__).with_name("rlcard_rule.py"))}
SEED = 1

HEADS_UP = [
    (FIXED, "stern caller", 600),
    (FIXED, "stern random", 400),
    (FIXED, "house caller", 2_000),
    (FIXED, "house random", 2_000),
    (FIXED, "house stern", 1_200),
    (FIXED, "house rlcard", 2_000),
    (NO_LIMIT, "house caller", 2_000),
    (NO_LIMIT, "house random", 2_000),
    (NO_LIMIT, "house stern", 5_000),
    (NO_LIMIT, "house rlcard", 2_000),
    (NO_LIMIT, "house all-in", 2_000),
    (NO_LIMIT, "house min-raiser", 1_000),
]
FIELDS = [
    (FIXED, "house caller random rlcard caller rlcard", 1_800),
    (FIXED, "house caller random rlcard caller rlcard random caller rlcard", 1_800),
    (NO_LIMIT, "house caller random rlcard caller rlcard", 1_800),
    (NO_LIMIT, "house caller random rlcard caller rlcard random caller rlcard", 1_800),
]
COVERAGE = [
    (FIXED, "random random", 400),
    (NO_LIMIT, "random random", 400),
    (FIXED, "house house", 60),
    (FIXED, "caller random", 400),
    (NO_LIMIT, "caller random", 400),
]
SEEDS, LONG_HANDS = 200, 100_000
COVERED = range(182, 198)  # A true 95% interval falls outside this about once in 120 tries.
LEAST_HANDS_A_SECOND, MOST_MS = 1_000, 100


def standing(limit, names, hands, seed=SEED, cores=None):
    """Gives the first bot's. A fault would spoil the figure, whoever made it."""
    bots = tuple(FILES.get(name, name) for name in names.split())
    match = Match(bots, hands // len(bots), seed, limit)
    score = Score(match)
    for played in play(match, cores):
        score.add(played)
    if faults := [each for each in score.standings() if each.faults]:
        sys.exit(f"There were faults: {faults}")
    return score.standings()[0]


def wins(matches):
    print(f"{'':40}{'hands':>8}{'bb/100':>10}{'95%':>9}")
    for limit, names, hands in matches:
        result, (first, *others) = standing(limit, names, hands), names.split()
        title = f"{limit}, {first} v {f'{len(others)} others' if others[1:] else others[0]}"
        print(f"{title:40}{hands:8,}{result.bb_per_100:+10.1f}{f'±{result.error:.1f}':>9}")
        if result.bb_per_100 <= result.error:
            yield f"{title}: the interval is not above 0."


def coverage():
    print(f"{f'Intervals of {SEEDS} seeds':40}{'hands':>8}{'truth':>10}{'held it':>9}")
    for limit, names, hands in COVERAGE:
        first, second = names.split()
        truth = 0 if first == second else standing(limit, names, LONG_HANDS, SEEDS).bb_per_100
        with ProcessPoolExecutor() as pool:
            results = pool.map(partial(standing, limit, names, hands, cores=1), range(SEEDS))
            held = sum(abs(result.bb_per_100 - truth) <= result.error for result in results)
        title = f"{limit}, {first} v {second}"
        print(f"{title:40}{hands:8,}{truth:+10.1f}{held / SEEDS:9.1%}")
        if held not in COVERED:
            yield f"{title}: {held} of {SEEDS} intervals held the truth."


def pokerkit_hands(limit, hands):
    """One player calls, and the other chooses as `random` does."""
    chance, opening = Random(SEED), (tuple(Automation), True, 0, BLINDS, BLINDS[1])
    for number in range(hands):
        if limit == FIXED:
            state = FixedLimitTexasHoldem.create_state(*opening, 2 * BLINDS[1], STACK, 2)
        else:
            state = NoLimitTexasHoldem.create_state(*opening, STACK, 2)
        while state.status:
            actions, call = [state.check_or_call], state.checking_or_calling_amount
            if state.actor_index == number % 2:
                actions += [state.fold] * bool(call)
                if state.can_complete_bet_or_raise_to():
                    least = state.min_completion_betting_or_raising_to_amount
                    most = state.max_completion_betting_or_raising_to_amount
                    most = max(least, min(most, max(state.bets) + state.total_pot_amount + call))
                    to = chance.randint(least, most)
                    actions.append(partial(state.complete_bet_or_raise_to, to))
            chance.choice(actions)()


def hands_a_second(run, hands):
    run(200)  # The first hands load the evaluator.
    began = time.process_time()
    run(hands)
    return hands / (time.process_time() - began)


def speed():
    print(f"{'Hands a second, caller v random':40}{'ours':>8}{'pokerkit':>10}")
    for limit in LIMITS:
        ours = hands_a_second(partial(standing, limit, "caller random", cores=1), 10_000)
        print(
            f"{limit:40}{ours:8,.0f}{hands_a_second(partial(pokerkit_hands, limit), 1_000):10,.0f}"
        )
        if ours < LEAST_HANDS_A_SECOND:
            yield f"{limit}: the target is {LEAST_HANDS_A_SECOND:,} hands a second."


def decision_ms(limit, names, hands):
    """No board is left over from an earlier decision, so each has its worst case.

    It counts processor time, so that other work on the machine is left out.
    """
    find, times = roster.named_or_written, []

    def timed(now):
        house.equities.on.cache_clear()
        began = time.process_time()
        action = house.act(now)
        times.append(1000 * (time.process_time() - began))
        return action

    with patch.object(roster, "named_or_written", lambda n: timed if n == "house" else find(n)):
        standing(limit, names, hands, cores=1)
    return times


def decisions():
    tables = {
        "heads-up": ("house house", 300),
        "9 seats, callers": ("house" + " caller" * 8, 360),
        "9 seats, raising wars": ("house" + " min-raiser caller" * 4, 540),
    }
    standing(FIXED, "house house", 20, cores=1)  # Its first decision builds a table.
    print(f"{'A decision of house, ms':40}{'count':>8}{'p50':>10}{'p99':>9}{'max':>9}")
    for limit in LIMITS:
        for title, table in tables.items():
            times = decision_ms(limit, *table)
            cuts, name = quantiles(times, n=100, method="inclusive"), f"{limit}, {title}"
            print(f"{name:40}{len(times):8,}{cuts[49]:10.1f}{cuts[98]:9.1f}{max(times):9.1f}")
            if cuts[98] > MOST_MS:
                yield f"{name}: the target is {MOST_MS} ms at the 99th percentile."


PARTS = {
    "strength": partial(wins, HEADS_UP),
    "fields": partial(wins, FIELDS),
    "coverage": coverage,
    "speed": speed,
    "decisions": decisions,
}


def main():
    names, misses = sys.argv[1:] or PARTS, []
    if not set(names) <= PARTS.keys():
        sys.exit(__doc__)
    for name in names:
        misses += PARTS[name]()
        print(flush=True)
    if misses:
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
