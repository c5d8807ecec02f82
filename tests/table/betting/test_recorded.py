"""Recorded hands with their bets. The host enters those, and the folds come from the muck."""

import re

from pokerkit import HandHistory

import equity
from tests.table import recorded
from tests.table.gambler import Gambler

PLURIBUS, needs_pluribus = recorded.find("pluribus/*/*.phh")
TELEVISED, needs_televised = recorded.find("televised/*.phh")


def play(gambler, history, seats, times=1):
    """Returns the stacks that the room sees at the end, in the record's order."""
    stacks = {seat: times * n for seat, n in zip(seats, history.starting_stacks, strict=True)}
    actions = [action.partition("#")[0].split() for action in history.actions]
    unseen = (card for card in equity.DECK if card not in "".join(history.actions))
    holes = [re.sub(r"\?\?", lambda _: next(unseen), a[3]) for a in actions if a[1] == "dh"]
    limit = {"NT": "no-limit", "FT": "fixed-limit"}[history.variant]
    gambler.sweep()
    gambler.sit(stacks, [times * n for n in history.blinds_or_straddles[:2]], seats[-1], limit)
    gambler.deal(dict(zip(seats, holes, strict=True)))
    for who, what, *rest in actions:
        seat = who != "d" and seats[int(who[1:]) - 1]
        if what == "f":
            gambler.muck(seat)
        elif what == "cbr":
            gambler.host(f"bet {seat} {times * int(rest[0])}")
        elif what == "cc":
            gambler.host(f"call {seat}")
        elif what == "db":
            gambler.board(rest[0], len(gambler.table.state.cards.hand.board))
    gambler.host(*["reveal"] * any(what == "sm" for _, what, *_ in actions))
    ended = gambler.stacks()
    return [ended[seat] for seat in seats]


@needs_pluribus
def test_the_pluribus_hands_end_with_the_recorded_stacks():
    gambler, halves, nets = Gambler(seats=6, muck=True), [], []
    for n, file in enumerate(sorted(PLURIBUS)):
        history = HandHistory.loads(file.read_text())
        seats = [(n + place) % 6 + 1 for place in range(6)]
        # A table has no half chips, so the record that does is played in chips of half the size.
        times = 2 if any(stack % 1 for stack in history.finishing_stacks) else 1
        halves += [file] * (times - 1)
        expected = [times * stack for stack in history.finishing_stacks]
        assert play(gambler, history, seats, times) == expected, file
        nets.append({s: end - times * 10_000 for s, end in zip(seats, expected, strict=True)})
    gambler.host("next")
    gambler.wait(61)
    assert [dict(record.nets) for record in gambler.records.values()] == nets
    assert len(nets) == 248

    (file,) = halves
    history = HandHistory.loads(file.read_text())
    assert history.finishing_stacks == [9950, 9275, 10387.5, 10000, 10000, 10387.5]
    assert play(gambler, history, range(1, 7)) == [9950, 9275, 10388, 10000, 10000, 10387]


@needs_televised
def test_the_fixed_limit_hands_of_a_final_table():
    histories = [HandHistory.loads(file.read_text()) for file in sorted(TELEVISED)]
    histories = [history for history in histories if history.variant == "FT"]
    for history in histories:
        assert play(Gambler(seats=5, muck=True), history, range(1, 6)) == history.finishing_stacks
    assert len(histories) == 7
