"""What the room is told when the host does something that could give a card away.

Each is keyed by its topic, so that a later one replaces it. They stay up for the rest of the hand
and the whole of the next, and so give the hand's number.
"""

import equity
from table.commands import Command
from table.hand import Hand, State
from table.secrecy import View
from table.settings import TableSection


def of_command(state: State, command: Command) -> dict[str, str]:
    """A reveal could be off the screen again before anyone had noticed it."""
    number = state.hand.number
    if command.verb == "reveal":
        return {"reveal": f"Hand {number} was revealed."}
    if command.verb == "undo" and state.done[-1].command.verb == "reveal":
        return {"reveal": f"Hand {number} was revealed, and hidden again."}
    if command.verb in ("next", "misdeal") and state.hand.board_cleared_at is None:
        return {"ending": f"The host ended hand {number}."}
    return {}


def of_kept_terms(hand: Hand) -> dict[str, str]:
    return {"terms": f"Hand {hand.number} is as secret as the last, which the host ended early."}


def of_settings(hand: Hand, old: TableSection, new: TableSection) -> dict[str, str]:
    news, start = {}, f"From hand {_next_number(hand)}"
    if new.publish_hands and not old.publish_hands:
        news["publishing"] = f"{start}, cards that were never shown will be published."
    if new.delay_s < old.delay_s:
        news["delay"] = f"{start}, the delayed view's delay is cut to {_spoken(new.delay_s)}."
    if new.game != old.game:
        number = max(1, hand.number) if hand.game.name == new.game else _next_number(hand)
        news["game"] = f"From hand {number}, the game is {equity.GAMES[new.game].title}."
    return news


def of_link(hand: Hand, view: View) -> dict[str, str]:
    return {f"{view} link": f"The host has a new {view} link, good from hand {_next_number(hand)}."}


def of_decks(hand: Hand) -> dict[str, str]:
    """Whoever knows which sticker no longer counts knows the card that is not read."""
    return {"decks": f"Enrolled cards were changed before hand {_next_number(hand)}."}


def _next_number(hand: Hand) -> int:
    return max(1, hand.number + any(seat.full for seat in hand.seats))


def _spoken(seconds: float) -> str:
    return f"{seconds / 60:g} min" if seconds and seconds % 60 == 0 else f"{seconds:g} s"
