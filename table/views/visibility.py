"""Who may see what. Everything that a viewer learns of a hand comes through `snapshot`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import cast

import equity
from table import cashier
from table.cards import STREETS, Card, Spot
from table.hand import Hand, Seat, State, cards_of
from table.records.records import Notes
from table.secrecy import View
from table.settings import Settings
from table.views import chips, commentary, odds, streets
from table.views.delay import Frame
from table.views.snapshot import Demo, EarlierRun, ReaderState, SeatState, Snapshot, Street


@dataclass(frozen=True)
class Facts:
    """All that the table knows, secrets included."""

    state: State
    notes: Notes = field(default_factory=Notes)  # with the terms on which the hand was dealt
    earlier_notes: Notes = field(default_factory=Notes)
    on_air: Frame | None = None
    viewers: Mapping[View, int] = field(default_factory=dict)
    enrolled: frozenset[Card] = frozenset()
    names: Mapping[int, str] = field(default_factory=dict)
    faulty: frozenset[Spot] = frozenset()
    warming_up: bool = False
    claimed: bool = True
    deck_work: bool = False
    storage_trouble: str | None = None
    demo: Demo | None = None
    last_shown: int | None = None  # the number of the last hand that ended face up


def snapshot(facts: Facts, settings: Settings, view: View) -> Snapshot:
    if view is View.DELAYED:
        facts = _on_air(facts)
    hand = facts.state.on_screen
    # Cards and their odds arrive together, so the cards wait for the engine too.
    everything = view not in (View.ROOM, *facts.notes.sealed) and not facts.warming_up
    with_odds = everything or (hand.revealed and not facts.warming_up)

    def known(seat: Seat) -> tuple[Card, ...]:
        return () if facts.warming_up else hand.hole(seat) if everything else hand.face_up(seat)

    def fouls(seat: Seat) -> int:
        """How many of its cards this view can tell that the game lacks."""
        stripped = [card for card in seat.cards if card.face in hand.game.stripped]
        return sum(everything or card in hand.shown for card in stripped)

    # A card that has only just landed on the board may be a burn or a hole card, and so a secret.
    laid = hand.likely_runs if everything else hand.latched
    runs = [cards_of(run) for run in laid]
    board = runs[-1][: hand.rabbit_from]

    def dead(then: Hand, run: tuple[Card, ...]) -> list[Card]:
        folded = [card for seat in then.seats if seat.folded for card in known(seat)]
        # A run that begins with these cards was not over when they came.
        spent = takewhile(lambda other: other[: len(run)] != run, runs)
        return sorted(set(folded * settings.table.folded_cards_dead).union(*spent).difference(run))

    def odds_of(then: Hand, run: tuple[Card, ...]) -> tuple[dict[int, odds.Odds], bool]:
        return odds.of(then, known, run, dead(then, run)) if with_odds else ({}, True)

    chances, exact = odds_of(hand, board)
    earlier = [odds_of(hand, run)[0] for run in runs[:-1]]
    past = streets.past(hand, known, laid[-1][: len(board)])
    by_street = [odds_of(then, board[:size])[0] if then else {} for then, size in past] + [chances]
    comments = commentary.of(hand, known, board, dead(hand, board))
    seen = Snapshot(
        view=view,
        game=hand.game.name,
        hole_cards=hand.game.hole_cards,
        hand=hand.number,
        street=cast("Street", STREETS[len(board)]) if hand.deck else "idle",
        exact=exact,
        board=[card.face for card in board],
        rabbit=[card.face for card in runs[-1][len(board) :]],
        earlier_runs=[
            EarlierRun(board=[card.face for card in run], winners=[n for n in won if won[n].winner])
            for run, won in zip(runs, earlier, strict=False)
        ],
        seats=[
            SeatState(
                seat=seat.number,
                name=_name(facts, seat),
                status="live" if seat.live else "folded" if seat.dealt_in else "empty",
                cards=[card.face for card in known(seat)],
                cards_read=len(seat.cards),
                unknown=min(_unread(seat) + fouls(seat), seat.size - len(known(seat))),
                equity_by_street=_equities(seat, by_street) if chances else [],
                **chances[seat.number]._asdict() if seat.number in chances else {},
                **comments[seat.number]._asdict() if seat.number in comments else {},
            )
            for seat in hand.seats
        ],
        readers=[ReaderState(spot=s.name, ok=s not in facts.faulty) for s in settings.layout],
        folded_cards_dead=settings.table.folded_cards_dead,
        revealed=hand.revealed,
        publishing=facts.notes.published or settings.table.publish_hands,
        delay_s=settings.table.delay_s,
        announcements=_announcements(facts),
        claimed=facts.claimed,
        has_deck=bool(facts.enrolled),
        warming_up=facts.warming_up,
        warnings=_warnings(facts, hand, fouled=bool(hand.fouls) or any(map(fouls, hand.seats))),
        demo=facts.demo,
    )
    # Whatever the view, hidden cards pay a pot only once the hand is beyond doubt over.
    paying = hand.hole if facts.state.surely_over else hand.face_up
    if (everything or not hand.ledger.secret) and (standing := cashier.standing(hand, paying)):
        chips.show(seen, standing)
    if settings.table.replay_hands and view is not View.DELAYED and facts.state.between_deals:
        seen.replay = hand.number if hand.revealed else facts.last_shown
    if view is View.ROOM:
        now, most = facts.viewers, facts.notes.most_viewers
        seen.live_viewers, seen.live_viewers_peak = now.get(View.LIVE, 0), most.get(View.LIVE, 0)
        seen.delayed_viewers = now.get(View.DELAYED, 0)
        seen.delayed_viewers_peak = most.get(View.DELAYED, 0)
    return seen


def _on_air(facts: Facts) -> Facts:
    """Nothing of the hand in play is carried over."""
    now, frame = facts.state, facts.on_air
    state = State.new(len(now.hand.seats), now.muck_reader, now.felt.timing, now.game)
    then = replace(facts, state=state, notes=Notes(), earlier_notes=Notes(), deck_work=False)
    then = replace(then, faulty=frozenset(), storage_trouble=None)
    return (
        replace(then, state=replace(state, hand=frame.hand), names=frame.names) if frame else then
    )


def _announcements(facts: Facts) -> list[str]:
    deck_work = ["The host is enrolling or checking cards on the board."] * facts.deck_work
    both = facts.earlier_notes.announcing(facts.notes.announced)
    return [*deck_work, *both.announced.values()]


def _name(facts: Facts, seat: Seat) -> str:
    return facts.names.get(seat.number, f"Seat {seat.number}")


def _equities(seat: Seat, by_street: list[dict[int, odds.Odds]]) -> list[float | None]:
    return [each[seat.number].equity if seat.number in each else None for each in by_street]


def _unread(seat: Seat) -> int:
    given_up = seat.unread or (seat.typed and not seat.claims)
    return max(0, seat.size - len(seat.cards) - len(seat.typed)) if given_up else 0


def _warnings(facts: Facts, hand: Hand, fouled: bool) -> list[str]:
    warnings = [
        f"One card is heard on both {a.name} and {b.name}."
        for a, b in facts.state.felt.shared_spots()
    ]
    warnings += [
        f"{_name(facts, seat)} has a card that was not read. It counts as unknown."
        for seat in hand.live_seats
        if _unread(seat)
    ]
    if fouled:
        warnings.append("A two to five was dealt, and is not counted. Take it out of the deck.")
    deck = equity.GAMES[hand.game.name].deck
    if not facts.enrolled:
        warnings.append("No deck is enrolled. The host can enrol one, under Decks.")
    elif hand.deck and (size := sum((hand.deck, f) in facts.enrolled for f in deck)) < len(deck):
        warnings.append(f"Deck {hand.deck} has only {size} cards enrolled.")
    return [*warnings, facts.storage_trouble] if facts.storage_trouble else warnings
