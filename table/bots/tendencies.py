"""What anyone at the table could remember of how a player bets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from table.betting.moves import Move
from table.betting.pots import staked

Phase: TypeAlias = Literal["unraised", "raised", "later"]  # The first two are before the flop.
Kind: TypeAlias = Literal["checks", "bets", "folds", "calls", "raises", "overbets"]

_KINDS: dict[str, Kind] = {
    "check": "checks",
    "bet": "bets",
    "fold": "folds",
    "call": "calls",
    "raise": "raises",
}
_OVERBET = 4  # An overbet adds more than this many pots before the flop, and half as many later.


class Counts(NamedTuple):
    checks: int = 0
    bets: int = 0
    folds: int = 0
    calls: int = 0
    raises: int = 0
    overbets: int = 0  # These are not among the bets or the raises.


class Tendencies(NamedTuple):
    hands: int = 0
    staked: float = 0.0  # This is in big blinds, over all those hands.
    unraised: Counts = Counts()
    raised: Counts = Counts()
    later: Counts = Counts()

    @property
    def usual_stake(self) -> float:
        return self.staked / self.hands if self.hands else 0.0


def _kinds(moves: Sequence[Move]) -> Iterator[tuple[int, Phase, Kind]]:
    """Yields each decision, with its place among the moves."""
    pot, raised = 0, False
    for n, move in enumerate(moves):
        if kind := _KINDS.get(move.verb):
            over = move.aggressive and move.chips > pot * _OVERBET / (2 if move.street else 1)
            phase: Phase = "later" if move.street else "raised" if raised else "unraised"
            yield n, phase, "overbets" if over else kind
            raised |= move.aggressive
        pot += move.chips


def after(
    before: Mapping[int, Tendencies], moves: Sequence[Move], big_blind: int
) -> dict[int, Tendencies]:
    """Adds a finished hand. `before` has each seat that was dealt in."""
    stakes = staked(moves, closed=True)
    now = {
        seat: Tendencies(old.hands + 1, old.staked + stakes[seat] / big_blind, *old[2:])
        for seat, old in before.items()
    }
    for n, phase, kind in _kinds(moves):
        counts = getattr(now[seat := moves[n].seat], phase)
        counts = counts._replace(**{kind: getattr(counts, kind) + 1})
        now[seat] = now[seat]._replace(**{phase: counts})
    return now
