"""A hand, as far as the table has followed it.

A log opens with these fields, so a new one needs a default.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Annotated, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from equity import GAMES, Game
from table.cards import Card
from table.hand.felt import Felt
from table.hand.rests import TYPED, Rest

Run: TypeAlias = tuple[Rest, ...]  # It has only whole streets, from the flop on.
NamedGame: TypeAlias = Annotated[
    Game, PlainValidator(lambda name: GAMES[name]), PlainSerializer(lambda game: game.name)
]


@dataclass(frozen=True)
class Seat:
    number: int
    claims: tuple[Rest, ...] = ()  # These cards have lain here. The strongest claim is first.
    typed: tuple[Card, ...] = ()  # These were shown, and the host typed them in.
    unread: bool = False  # A card has been missing for so long that it counts as unknown.
    left_at: float | None = None  # Its cards left its spots then, and have not been back.
    absent_s: float = 0.0  # This counted towards a fold before `absent_since`.
    absent_since: float | None = None  # It is set while the count runs.
    folded_at: float | None = None
    back: bool = False  # A card has come back since the fold, but may only be passing.
    ruled_at: float = -inf  # What its cards did earlier neither folds it nor brings it back.
    size: int = 2  # A whole hand has this many cards.

    @cached_property
    def held(self) -> tuple[Rest, ...]:
        return tuple(sorted(self.claims[: self.size], key=lambda r: (r.spot, r.since, r.card)))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """These were read. `Hand.hole` allows for what the host has typed."""
        return cards_of(self.held)

    @cached_property
    def latched(self) -> bool:
        return sum(rest.firm for rest in self.held) == self.size

    @property
    def full(self) -> bool:
        return len(self.claims) >= self.size

    @property
    def dealt_in(self) -> bool:
        return bool(self.claims or self.typed)

    @property
    def folded(self) -> bool:
        return self.folded_at is not None and not self.back

    @property
    def live(self) -> bool:
        return self.dealt_in and not self.folded

    def vacated(self) -> "Seat":
        return Seat(self.number, size=self.size)

    def at_home(self, felt: Felt) -> list[Rest]:
        """Its own cards that lie on its own spots."""
        return sorted(
            r for card in self.cards if (r := felt.where.get(card)) and r.spot.seat == self.number
        )


@dataclass(frozen=True)
class Hand:
    seats: tuple[Seat, ...]
    number: int = 0
    deck: str | None = None  # It is None until a card is dealt.
    began_at: float = 0.0
    dealt_at: float = 0.0  # The last card landed then. Any after a pause is a late read.
    runs: tuple[Run, ...] = ((),)  # The last is the board, and any before it are earlier runs.
    latched: tuple[Run, ...] = ((),)  # This much of them has lain long enough to stay.
    typed: tuple[Rest, ...] = ()  # These board cards wait for the rest of their street.
    rabbit_from: int | None = None  # This many board cards came before the last rival's fold.
    shown: tuple[Card, ...] = ()  # A reveal turned these up.
    misdeal: bool = False
    board_cleared_at: float | None = None
    table_cleared_at: float | None = None  # It is forgotten if play goes on.
    over: bool = False
    revealed_at: float | None = None
    game: NamedGame = GAMES["holdem"]
    fouls: tuple[Rest, ...] = ()  # The room saw these on the board, and the game lacks them.
    all_in: tuple[int, ...] = ()  # These seats have no more decisions to make, says the betting.

    @classmethod
    def empty(cls, seats: int, game: Game, number: int = 0) -> "Hand":
        return cls(tuple(Seat(n + 1) for n in range(seats)), number).of_game(game)

    def of_game(self, game: Game) -> "Hand":
        seats = tuple(replace(seat, size=game.hole_cards) for seat in self.seats)
        return replace(self, seats=seats, game=game)

    @property
    def revealed(self) -> bool:
        return self.revealed_at is not None

    @property
    def latches(self) -> object:
        """A change in this must outlive a restart, though no reason is given for it."""
        holes = all(rest.firm for seat in self.seats for rest in seat.held)
        return holes, self.latched, self.board_cleared_at, self.table_cleared_at is None

    @property
    def board(self) -> tuple[Card, ...]:
        return cards_of(self.runs[-1][: self.rabbit_from])

    @property
    def rabbit(self) -> tuple[Card, ...]:
        return cards_of(self.runs[-1][len(self.board) :])

    @cached_property
    def latched_cards(self) -> frozenset[Card]:
        return frozenset(rest.card for run in (*self.latched, self.typed) for rest in run)

    @cached_property
    def live_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.live]

    @property
    def rivals(self) -> list[Seat]:
        """The live seats, but for any whose only cards may be passing."""
        dealt = (s for s in self.live_seats if s.typed or any(map(self.keeps, s.claims)))
        return [seat for seat in dealt if not seat.back]

    def keeps(self, claim: Rest) -> bool:
        """A card that is dealt may be picked up at once, but one that comes later must stay."""
        return claim.firm or claim.since <= self.dealt_at

    @cached_property
    def cards(self) -> frozenset[Card]:
        return self.latched_cards.union(*(seat.cards + seat.typed for seat in self.seats))

    @cached_property
    def typed_faces(self) -> frozenset[str]:
        return faces_of(card for card in self.cards if card.deck == TYPED)

    @property
    def likely_runs(self) -> tuple[Run, ...]:
        """`runs`, unless the host has typed in a card elsewhere that has just landed there."""
        landed = faces_of(set(cards_of(self.runs[-1])) - self.latched_cards)
        return self.runs if landed.isdisjoint(self.typed_faces) else self.latched

    @property
    def decided_at(self) -> float | None:
        """The last rival folded then."""
        folds = [seat.folded_at for seat in self.seats if seat.folded_at and seat.folded]
        return max(folds) if folds and len(self.live_seats) == 1 else None

    def hole(self, seat: Seat) -> tuple[Card, ...]:
        """A seat's known cards. The host's word about a card beats a reader's.

        One that the game lacks stays unknown. It still counts as read, or the room could tell.
        """
        barred = faces_of(self.latched_cards).union(self.typed_faces, self.game.stripped)
        read = [card for card in seat.cards if card.face not in barred]
        read.sort(key=lambda card: card not in self.shown)  # A guess must not push one out.
        return (*read[: seat.size - len(seat.typed)], *seat.typed)

    def face_up(self, seat: Seat) -> tuple[Card, ...]:
        """The room has been shown these of the seat's cards."""
        return tuple(card for card in self.hole(seat) if card in (*self.shown, *seat.typed))

    def anyone_home(self, felt: Felt) -> bool:
        """Whether any live seat has a card on its spots."""
        return any(seat.at_home(felt) for seat in self.live_seats)

    @cached_property
    def owners(self) -> dict[Card, Seat]:
        return {card: seat for seat in reversed(self.seats) for card in seat.cards}

    def with_seat(self, seat: Seat) -> "Hand":
        if seat is (was := self.seats[seat.number - 1]) or seat == was:
            return self
        return replace(
            self, seats=tuple(seat if old.number == seat.number else old for old in self.seats)
        )


def cards_of(rests: tuple[Rest, ...]) -> tuple[Card, ...]:
    return tuple(rest.card for rest in rests)


def faces_of(cards: Iterable[Card]) -> frozenset[str]:
    return frozenset(card.face for card in cards)
