"""How decks and cards are named to people, and by them."""

import re
import shlex
from collections.abc import Sequence

import equity
from table.cards import RANKS, SUITS, Card, spoken
from table.commands import CONTROLS
from table.errors import UserError, suggest
from table.storage.tags import Meaning

_LETTERS = {word: letter for letter, word in (RANKS | SUITS).items()} | {"of": ""}


def deck_name(typed: str) -> str:
    """It is put in capitals, so that "red" and "Red" are one deck."""
    if not re.fullmatch(r"\w[\w -]{0,23}", name := typed.strip().upper()):
        raise UserError(
            f"{typed[:40]!r} can't name a deck. Use 1 to 24 letters, digits, spaces or hyphens."
        )
    return name


def faces(typed: str) -> tuple[str, ...]:
    """Cards as in "As 10h", with suit symbols, or as in "ace of spades"."""
    words = [_LETTERS.get(word.lower(), word) for word in typed.split()]
    try:
        return equity.parse_cards(words)
    except ValueError:
        raise UserError(
            f"{typed[:40]!r} is not a card. Write it as in As, 10h or 'ace of spades'."
        ) from None


def one_face(typed: str) -> str:
    if len(found := faces(typed)) != 1:
        raise UserError(f"{typed[:40]!r} is not one card. Name just one, as in As or 10h.")
    return found[0]


def control_name(typed: str) -> str:
    if (command := typed.lower()) not in CONTROLS:
        raise UserError(f"There is no control card {typed[:40]!r}. {suggest(typed, CONTROLS)}")
    return command


def described(meaning: Meaning) -> str:
    if isinstance(meaning, Card):
        return f"the {spoken(meaning.face)} of deck {meaning.deck}"
    return f"the control card for {meaning}"


def described_in(faces: Sequence[str], meaning: Meaning) -> str:
    """The same, for a game that is played with these cards."""
    if isinstance(meaning, Card) and meaning.face not in faces:
        return f"{described(meaning)}, which short deck is played without"
    return described(meaning)


def game_option(faces: Sequence[str]) -> tuple[str, ...]:
    """What makes a `deck` command ask for just these cards."""
    return ("--game", "shortdeck") if len(faces) < len(equity.DECK) else ()


def deck_command(*arguments: str) -> str:
    """It can be pasted into a shell, even if the deck's name has a space in it."""
    return f"pokertable deck {shlex.join(arguments)}"
