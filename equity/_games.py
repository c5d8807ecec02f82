"""How the games differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from equity._cards import DECK, bits_of, cards_in

_FLOP_GAME = MappingProxyType({0: "preflop", 3: "flop", 4: "turn", 5: "river"})


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    name: str
    """As `calculate` takes it."""
    title: str
    """As a sentence names it."""
    hole_cards: int
    deck: tuple[str, ...] = field(repr=False)
    streets: Mapping[int, str] = field(default_factory=lambda: _FLOP_GAME, repr=False)
    """Each street's name, by how many cards the board has on it."""
    stripped: frozenset[str] = field(init=False, repr=False)
    """The cards that its deck lacks."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "stripped", frozenset(DECK).difference(self.deck))


HOLDEM = Game("holdem", "hold'em", 2, DECK)
OMAHA = Game("omaha", "Omaha", 4, DECK)
SHORT_DECK = Game("shortdeck", "short deck", 2, tuple(c for c in DECK if c[0] not in "2345"))

GAMES: Mapping[str, Game] = MappingProxyType({g.name: g for g in (HOLDEM, OMAHA, SHORT_DECK)})
"""By name."""

MISSING = {game: bits_of(DECK) - bits_of(game.deck) for game in GAMES.values()}


def game_named(name: str) -> Game:
    try:
        return GAMES[name]
    except (KeyError, TypeError):
        raise ValueError(
            f"There is no game {name!r:.40}. Choose holdem, omaha or shortdeck."
        ) from None


def check_in_deck(cards: int, game: Game) -> None:
    if missing := cards & MISSING[game]:
        raise ValueError(
            f"There is no {cards_in(missing)[0]} in {game.title}, which has only sixes to aces."
        )
