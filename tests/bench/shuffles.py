"""How often the shuffle check cries wolf, and how many hands it needs to catch a bad shuffle."""

import time
from dataclasses import replace

from table.history import shuffles
from tests.table.riffles import CUTS, HomeGame

SIZES = (25, 50, 75, 100, 150, 200, 300, 500, 700, 1000)
DECKS, MAY_MISS = 100, 20
ACES = ("As", "Ah", "Ad", "Ac")

FAIR = [  # with the hands for each deck, and the decks
    ("hold'em", HomeGame(), 100, 1000),
    ("hold'em", HomeGame(), 1000, 1000),
    ("Omaha", HomeGame(game="omaha"), 200, 400),
    ("short deck", HomeGame(game="shortdeck"), 200, 400),
    ("a dead tag", HomeGame(dead_tag="As"), 1000, 100),
]
RIFFLED = [
    (f"riffles: {riffles}, cut {cut}", HomeGame(riffles, cut))
    for riffles in (1, 2, 3, 4, 7)
    for cut in CUTS
]
STACKED = [
    ("the ace of spades, 1 hand in 10", HomeGame(favoured=ACES[:1], favour=0.1)),
    ("any ace, 1 hand in 10", HomeGame(favoured=ACES, favour=0.1)),
]


def deck_of(records):
    return shuffles.check(shuffles.by_deck(records)).decks[0]


def alarms(records):
    deck = deck_of(records)
    return "suspect" in (deck.recurrence.verdict, deck.seats.verdict)


def catches(game, finding, hands):
    missed = 0
    for seed in range(DECKS):
        missed += getattr(deck_of(game.records(hands, seed)), finding).verdict != "suspect"
        if missed > MAY_MISS:
            return False
    return True


def needed(game, finding):
    return next((hands for hands in SIZES if catches(game, finding, hands)), f"over {SIZES[-1]}")


def false_alarms(game, hands, decks):
    return f"{sum(alarms(game.records(hands, seed)) for seed in range(decks))} of {decks}"


def ever_alarmed(game, decks=200):
    runs = (game.records(1000, seed) for seed in range(decks))
    found = sum(any(alarms(run[:hands]) for hands in range(100, 1001, 100)) for run in runs)
    return f"{found} of {decks}"


def passed(game):
    """At the worst size: the verdict should be "too few" until it can be "suspect"."""
    runs = [game.records(500, seed) for seed in range(DECKS)]
    sizes = [hands for hands in SIZES if hands <= 500]
    most = max(sum(deck_of(run[:n]).recurrence.verdict == "fair" for run in runs) for n in sizes)
    return f"{most} of {DECKS}"


def cpu_ms(game):
    records = game.records(1000, 0)
    start = time.process_time()
    shuffles.check(shuffles.by_deck(records))
    return f"{(time.process_time() - start) * 1000:.0f} ms"


def row(label, measure, game, *args):
    cells = (measure(replace(game, published=published), *args) for published in (False, True))
    print(f"  {label:<40}", *(f"{cell:>12}" for cell in cells), flush=True)


def main():
    print(f"{'Simulated decks':<42} {'public':>12} {'published':>12}")
    print(f"False alarms, where {shuffles.FALSE_ALARM_RATE:.0%} is stated")
    for name, game, hands, decks in FAIR:
        row(f"{name}, {hands} hands", false_alarms, game, hands, decks)
    row("hold'em, at any of ten looks", ever_alarmed, HomeGame())
    print(f"Hands to catch {DECKS - MAY_MISS} decks of {DECKS}")
    for name, game in RIFFLED:
        row(name, needed, game, "recurrence")
    for name, game in STACKED:
        row(name, needed, game, "seats")
    print("Called fair")
    row("1 riffle, cut anywhere", passed, HomeGame(1, "anywhere"))
    print("Time for 1000 hands")
    row("hold'em", cpu_ms, HomeGame())
    row("Omaha, ten seats", cpu_ms, HomeGame(game="omaha", seats=10))


if __name__ == "__main__":
    main()
