"""What a bot is told, and what it answers."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from table.betting.moves import Move, on_street
from table.bots.tendencies import Tendencies
from table.cards import Faces
from table.commands import Limit


class Situation(NamedTuple):
    """What a person in the seat would know. It has no room for anyone else's cards."""

    cards: Faces
    board: Faces
    seat: int
    stacks: Mapping[int, int]  # They are as dealt, and run from the button's left to the button.
    moves: tuple[Move, ...]  # The blinds come first.
    street: int
    call: int  # It can check if this is 0.
    least: int | None  # It may bet or raise to this, unless it is None.
    most: int | None
    blinds: tuple[int, int]
    limit: Limit
    names: Mapping[int, str]
    tendencies: Mapping[int, Tendencies]  # Each seat has played like this so far.
    match: str
    hand: int
    game: str = "holdem"
    second_board: Faces | None = None

    @property
    def pot(self) -> int:
        """It includes the bets on this street."""
        return sum(move.chips for move in self.moves)

    @property
    def rivals(self) -> list[int]:
        """These other seats have not folded."""
        out = {self.seat, *(move.seat for move in self.moves if move.verb == "fold")}
        return [seat for seat in self.stacks if seat not in out]

    @property
    def bet(self) -> int:
        """The bot has this much in on this street already."""
        return on_street(self.moves, self.street)[self.seat]

    def behind(self, seat: int) -> int:
        return self.stacks[seat] - sum(move.chips for move in self.moves if move.seat == seat)

    def chance(self) -> Random:
        """The same decision gets the same numbers, so that a match can be played again.

        The bot's cards are in the seed, so that no rival can foresee them.
        """
        return Random(f"{self.match} {self.hand} {len(self.moves)} {sorted(self.cards)}")


class Action(NamedTuple):
    verb: Literal["fold", "check", "call", "bet"]
    to: int = 0  # A bet or a raise makes it this much for the street.
    reason: str = ""  # It tells of the bot's cards, and is as secret as they are.

    def because(self, reason: str) -> "Action":
        return self._replace(reason=reason)


Bot: TypeAlias = Callable[[Situation], Action]

FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")


def bet(to: float) -> Action:
    """Bets or raises, to this much for the street."""
    return Action("bet", round(to))


def chips_for(action: Action, now: Situation) -> int:
    """Gives the chips that it would add, which is how the protocol says an action."""
    if action.verb == "bet":
        return max(0, action.to - now.bet)
    return now.call if action.verb == "call" else 0


def action_for(chips: float, now: Situation) -> Action:
    """Any number means a legal action, by the protocol's rules."""
    if chips < now.call:
        return FOLD
    if chips > now.call and now.least and now.most and (to := now.bet + chips) >= now.least:
        return Action("bet", int(min(to, now.most)))
    return CALL if now.call else CHECK
