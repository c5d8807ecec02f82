"""How a hand stood just before one of its moves."""

from collections.abc import Mapping
from typing import NamedTuple

import equity
from table.betting.moves import Move, dead, matched, to_call, winnable
from table.cards import UNKNOWN
from table.money.worth import PLAIN, Worth

NO_BOARD = "the board was not fully read"


class Played(NamedTuple):
    game: str
    board: tuple[str, ...]  # This is the first run.
    stacks: Mapping[int, int]  # Every seat that was dealt in has its stack at the deal.
    moves: tuple[Move, ...]  # The blinds come first.
    cards: Mapping[int, tuple[str, ...]]  # Only whole, public hands are here.
    usual_stakes: Mapping[int, float]  # Each player has put this into a hand, on average.
    names: Mapping[int, str]
    second_board: tuple[str, ...] | None = None  # With two boards, the betting saw this much of it.
    worth: Worth = PLAIN
    thrown: tuple[str, ...] = ()  # These discards are public.


class Moment:
    def __init__(self, played: Played, index: int) -> None:
        self.played, self.move, self.before = played, played.moves[index], played.moves[:index]
        self.seat, self.amount = self.move.seat, played.worth.amount
        self.rules = rules = equity.GAMES[played.game]
        on_board = list(rules.streets)[self.move.street] if rules.board_cards else 0
        self.board = played.board[:on_board]
        self.board_known = len(self.board) == on_board and UNKNOWN not in self.board
        # A big-blind ante is in the main pot, but is no part of any seat's stake or stack.
        self.totals, antes = matched(self.before), dead(self.before)
        self.stacks = {seat: stack - antes[seat] for seat, stack in played.stacks.items()}
        self.dead = antes.total()
        second = played.second_board
        self.boards = (self.board,) if second is None else (self.board, second[:on_board])
        self.this_street = [move for move in self.before if move.street == self.move.street]
        self.folded = sorted({move.seat for move in self.before if move.verb == "fold"})
        self.opponents = sorted(played.stacks.keys() - {self.seat, *self.folded})

    @property
    def call(self) -> int:
        """What it cost to stay in, whatever the player then did."""
        if self.move.verb == "call":
            return self.move.chips
        if self.move.verb == "check":
            return 0
        return to_call(self.played.stacks, self.before, self.move.street, self.seat)

    def winnable(self, totals: Mapping[int, int], seat: int, call: int) -> int:
        return winnable(totals, seat, call) + self.dead

    def behind(self, seat: int) -> int:
        return self.stacks[seat] - self.totals[seat]

    def name(self, seat: int) -> str:
        return self.played.names.get(seat) or f"Seat {seat}"

    def likeliest_caller(self) -> int:
        """Of those who can match most of this bet, picks the one with least to add."""
        stacks, total = self.stacks, self.totals[self.seat] + self.move.chips
        return max(self.opponents, key=lambda seat: (min(stacks[seat], total), self.totals[seat]))

    def earlier(self) -> list["Moment"]:
        return [Moment(self.played, index) for index in range(len(self.before))]
