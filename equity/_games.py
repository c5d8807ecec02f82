"""How the games differ. Each is one row of data, and no other code asks which game it has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal

from equity._cards import DECK, RANK_PLURALS, RANKS, bits_of, cards_in
from equity._strength import SIX_PLUS, STANDARD, Ranking

_FLOP_GAME = MappingProxyType({0: "preflop", 3: "flop", 4: "turn", 5: "river"})


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    name: str
    """The name that `calculate` takes."""
    title: str
    """The name in a sentence."""
    heading: str
    """The name on a screen."""
    hole_cards: int
    deck: tuple[str, ...] = field(repr=False)
    streets: Mapping[int, str] = field(default_factory=lambda: _FLOP_GAME, repr=False)
    """Each street's name, by how many cards the board has on it."""
    must_play: Literal[2] | None = None
    """Exactly so many hole cards are in a hand's best five. With None, any number may be."""
    ranking: Ranking = field(default=STANDARD, repr=False)
    stripped: frozenset[str] = field(init=False, repr=False)
    """The cards that its deck lacks."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "stripped", frozenset(DECK).difference(self.deck))


_SIXES_UP = tuple(card for card in DECK if card[0] not in "2345")
_ROWS = (
    Game("holdem", "hold'em", "Texas hold'em", 2, DECK),
    Game("omaha", "Omaha", "Omaha", 4, DECK, must_play=2),
    Game("shortdeck", "short deck", "Short deck", 2, _SIXES_UP, ranking=SIX_PLUS),
)

GAMES: Mapping[str, Game] = MappingProxyType({game.name: game for game in _ROWS})
"""Each game, by its name."""

MISSING = {game: bits_of(DECK) - bits_of(game.deck) for game in GAMES.values()}


def game_named(name: str) -> Game:
    try:
        return GAMES[name]
    except (KeyError, TypeError):
        *others, last = GAMES
        raise ValueError(
            f"There is no game {name!r:.40}. Choose {', '.join(others)} or {last}."
        ) from None


def check_in_deck(cards: int, game: Game) -> None:
    if missing := cards & MISSING[game]:
        ranks = [RANKS.index(card[0]) for card in game.deck]
        raise ValueError(
            f"There is no {cards_in(missing)[0]} in {game.title}, which has only "
            f"{RANK_PLURALS[min(ranks)]} to {RANK_PLURALS[max(ranks)]}."
        )
