"""248 recorded hands, dealt from one deck as one night through the simulated readers.

pokerkit reads the records and names the winners, and poker-equity gives the odds. The hands are
from the phh-dataset of the University of Toronto Computer Poker Research Group.
"""

import os
from pathlib import Path

import poker_equity
import pytest
from pokerkit import HandHistory

from table.settings import Settings
from table.sim import runner, script
from tests.table.soak import Readings

HANDS = Path(os.environ.get("PHH_HANDS", Path(__file__).parents[3] / "shared" / "hands"))
FILES = sorted(HANDS.glob("pluribus/*/*.phh"), key=lambda f: (f.parent.name, int(f.stem)))

pytestmark = pytest.mark.skipif(
    not FILES, reason="no recorded hands: set PHH_HANDS to a folder with pluribus/*/*.phh"
)


class Deal:
    """One record as a script, and what each of its `show` lines should see."""

    def __init__(self, history, seat_of, muck):
        self.history = history
        self.seats = [seat_of[name] for name in history.players]
        self.holes, self.folded, self.board = {}, set(), []
        self.lines, self.expected = [], []
        actions = [action.split() for action in history.actions]

        for _, _, player, cards in (action for action in actions if action[1] == "dh"):
            self.holes[self.seat(player)] = [cards[:2], cards[2:]]
        for n, spot in enumerate("ab"):
            for seat in self.seats:
                self.lines += [f"place seat{seat}{spot} {self.holes[seat][n]}", "wait 0.1"]
        self.lines.append("wait 1.5")

        folding = False
        for who, what, *cards in actions:
            if what == "f":
                self.fold(self.seat(who), muck)
                folding = not muck
            elif what == "db":
                self.look(after=7 if folding else 0.7)
                folding = False
                for n in range(0, len(cards[0]), 2):
                    self.board.append(cards[0][n : n + 2])
                    self.lines.append(f"place board{len(self.board)} {self.board[-1]}")
        self.lines.append(f"wait {7 if folding else 2.7}")
        self.lines.append("lift all")
        self.look(after=0.7)

    def seat(self, player):
        return self.seats[int(player[1:]) - 1]

    def fold(self, seat, muck):
        self.folded.add(seat)
        self.lines += [f"lift seat{seat}a", f"lift seat{seat}b"]
        if muck:
            self.lines += [f"place muck {' '.join(self.holes[seat])}", "wait 0.6", "lift muck"]

    def look(self, after):
        self.lines += [f"wait {after}", "show"]
        self.expected.append((list(self.board), set(self.folded)))


def peer_odds(deal, board, folded):
    live = sorted(deal.holes.keys() - folded)
    if len(live) == 1:
        return {live[0]: (1, 0, 1)}
    hands = ["".join(deal.holes[seat]) for seat in live]
    dead = "".join(card for seat in folded for card in deal.holes[seat])
    players = poker_equity.exact_from_text("holdem", hands, "".join(board), dead)["players"]
    return {seat: (p["win"], p["tie"], p["equity"]) for seat, p in zip(live, players, strict=True)}


def recorded_winners(deal):
    *_, state = deal.history
    pushes = [op.amounts for op in state.operations if type(op).__name__ == "ChipsPushing"]
    return {
        seat for amounts in pushes for seat, won in zip(deal.seats, amounts, strict=True) if won
    }


@pytest.mark.parametrize(
    ("muck", "hands", "through_bus"),
    [
        pytest.param(False, 248, False, id="as readings", marks=pytest.mark.long),
        pytest.param(False, 20, True, id="the first folds by absence"),
        pytest.param(True, 30, True, id="the first folds by muck reader"),
        pytest.param(False, 248, True, id="folds by absence", marks=pytest.mark.soak),
        pytest.param(True, 248, True, id="folds by muck reader", marks=pytest.mark.soak),
    ],
)
def test_the_night(muck, hands, through_bus, monkeypatch):
    if not through_bus:
        monkeypatch.setattr(runner, "SimulatedReaders", Readings)
    files = FILES[:hands]
    histories = [HandHistory.loads(file.read_text()) for file in files]
    seat_of = {name: n for n, name in enumerate(histories[0].players, start=1)}
    deals = [Deal(history, seat_of, muck) for history in histories]
    lines = [f"table seats=6 muck={muck}", *(line for deal in deals for line in deal.lines)]
    shown = runner.run(script.parse("\n".join(lines), Settings()))

    for number, (file, deal) in enumerate(zip(files, deals, strict=True), start=1):
        for board, folded in deal.expected:
            state = next(shown)
            assert (state.hand, state.board) == (number, board), file
            assert {seat.seat: seat.cards for seat in state.seats} == deal.holes, file
            assert {seat.seat for seat in state.seats if seat.status == "folded"} == folded, file
            odds = peer_odds(deal, board, folded)
            for seat in state.seats:
                expected = pytest.approx(odds.get(seat.seat, (None,) * 3), abs=1e-6)
                assert (seat.win, seat.tie, seat.equity) == expected, file
        assert {seat.seat for seat in state.seats if seat.winner} == recorded_winners(deal), file
    assert number == hands
