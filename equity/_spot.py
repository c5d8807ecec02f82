"""A question, checked. Nothing reaches a kernel but through here."""

from collections.abc import Sequence
from typing import NamedTuple

from equity._cards import BIT, Cards, as_text, bits_of, parse_cards, repeated, standard_bits
from equity._games import MISSING, Game, check_in_deck, game_named
from equity._ranges import Range, is_range, parse_range

MAX_PLAYERS = 10


class Spot(NamedTuple):
    game: Game
    hands: list[int]  # Each has only its known cards.
    board: int
    dead: int  # This includes the cards that the game's deck lacks.
    seen: int  # This joins the three above.
    ranges: dict[int, Range]  # The key is the hand's place. Hands with a seen card are left out.
    unknown: int  # This counts hole cards, ranges included.
    left: int  # So many cards stay in the deck after the deal.

    @property
    def to_come(self) -> int:
        return 5 - self.board.bit_count()

    @property
    def lacking(self) -> list[int]:
        """How many cards of each hand are not known."""
        return [self.game.hole_cards - hand.bit_count() for hand in self.hands]

    @property
    def free(self) -> list[int]:
        """The bits of the cards that are not seen, in order."""
        return sorted(bit for bit in BIT.values() if not bit & self.seen)


def check(hands: Sequence[Cards], board: Cards, dead: Cards, name: str, fewest: int = 2) -> Spot:
    game = game_named(name)
    if type(hands) is not list and (isinstance(hands, str) or not isinstance(hands, Sequence)):
        raise ValueError("Give the hands as a list, such as ['AsKs', 'QhQd'].")
    if not fewest <= len(hands) <= MAX_PLAYERS:
        problem = "Too many" if len(hands) > MAX_PLAYERS else "Too few"
        raise ValueError(
            f"{problem} players: {len(hands)}. Give {fewest} to {MAX_PLAYERS} separate hands."
        )
    on_board, out = _board(board) if board != "" else 0, _cards(dead) if dead != "" else 0
    if on_board & out:
        raise repeated(on_board & out)

    held: list[int] = []
    ranges: dict[int, Range] = {}
    seen, size, unknown = on_board | out, game.hole_cards, 0
    for hand in hands:
        bits = standard_bits(hand)
        if bits is None or bits.bit_count() != size:
            bits, weights = _hand(len(held) + 1, as_text(hand), game)
            unknown += size - bits.bit_count()
            if weights:
                ranges[len(held)] = weights
        if seen & bits:
            raise repeated(seen & bits)
        seen |= bits
        held.append(bits)
    if missing := MISSING[game]:
        check_in_deck(seen, game)
        seen, out = seen | missing, out | missing

    left = 52 - seen.bit_count() - unknown
    if (short := 5 - on_board.bit_count() - left) > 0:
        raise ValueError(
            f"Too few cards are left to finish the hands and the board: {short} more would be "
            "needed. Name fewer dead cards."
        )
    for place in ranges:
        ranges[place] = {hand: weight for hand, weight in ranges[place].items() if not hand & seen}
        if not ranges[place]:
            raise ValueError(
                f"Range {place + 1} is empty: each of its hands needs a card that is in another "
                "hand, on the board or dead."
            )
    return Spot(game, held, on_board, out, seen, ranges, unknown, left)


def _cards(cards: Cards) -> int:
    return standard_bits(cards) or bits_of(parse_cards(cards))


def _board(board: Cards) -> int:
    bits = _cards(board)
    if bits.bit_count() not in (0, 3, 4, 5):
        raise ValueError(
            f"A board has 3, 4 or 5 cards, or none, and {' '.join(parse_cards(board)[:9])} has "
            f"{bits.bit_count()}."
        )
    return bits


def _hand(number: int, text: str, game: Game) -> tuple[int, Range | None]:
    if text.strip().lower() == "random":
        return 0, None
    if is_range(text, game):
        if not (weights := parse_range(text, game)):
            raise ValueError(f"Range {number} is empty. Give it a hand with a weight above 0.")
        return (0, weights) if len(weights) > 1 else (min(weights), None)
    try:
        cards = parse_cards(text.replace("??", " "))
    except ValueError as error:
        others = "a range such as QQ+,AKs" if game.hole_cards == 2 else "whole hands with commas"
        raise ValueError(f"{error} Or write ?? for an unknown card, random, or {others}.") from None
    if len(written := cards + ("??",) * text.count("??")) != game.hole_cards:
        raise ValueError(
            f"Hand {number} ({' '.join(written[:9]) or 'empty'}) needs {game.hole_cards} cards and "
            f"has {len(written)}. The game is {game.title}. Keep each hand together, as in "
            f"{''.join(game.deck[: game.hole_cards])}, with ?? for an unknown card."
        )
    return bits_of(cards), None
