"""When the next hand begins. Until it does, the old one stays on screen."""

from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import TypeAlias

from equity import Game
from table.cards import BOARD, MUCK, Card
from table.hand import folds, holes
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.state import Hand, Seat

Deal: TypeAlias = dict[int, list[Rest]]  # The key is the seat.


def first_card(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    """Starts a hand. After a host's command, the old cards are still being gathered."""
    for rest in felt.lying:
        if rest.spot.seat and (rest.firm or not hand.number):
            dealt = _dealt(hand, hand.game, rest.card.deck, _candidates(hand, felt, now), felt)
            if any(dealt.values()):
                hand = replace(hand, number=max(1, hand.number), deck=rest.card.deck)
                reasons.append(f"hand {hand.number} begins: a seat was dealt a card")
                return _deal(hand, dealt)
    return hand


def next_hand(
    hand: Hand, game: Game, felt: Felt, now: float, reasons: list[str]
) -> tuple[Hand, Felt] | None:
    """`game` is the next hand's, and so says how many cards make a whole one."""
    hand = _without_newcomers(hand)
    candidates = _candidates(hand, felt, now)
    # With no hand on the table to wipe, a card that outstays a sweep is as good as latched.
    lain_by = -inf if hand.anyone_home(felt) else now - felt.timing.sweep_s
    lain = [
        r._replace(firm=True) if r.until == inf and r.since <= lain_by and felt.heard(r) else r
        for r in candidates
    ]
    for deck in sorted({rest.card.deck for rest in candidates}):
        if why := _why(hand, game, felt, deck, _dealt(hand, game, deck, lain, felt)):
            dealt = _dealt(hand, game, deck, candidates, felt)
            # Stray cards that made no hand do not use up a number.
            number = hand.number + any(seat.full for seat in hand.seats)
            reasons.append(f"hand {number} begins: {why}")
            new = _deal(replace(Hand.empty(len(hand.seats), game, number), deck=deck), dealt)
            began = new.began_at - felt.timing.hole_latch_s
            leftovers = [
                rest
                for rest in felt.rests
                if _unmoved(hand, rest) or (rest.since < began and not rest.spot.seat)
            ]
            return folds.catch_up(new, felt, reasons), felt.retire(leftovers)
    return None


def _without_newcomers(hand: Hand) -> Hand:
    """A seat that joined after the table was seen empty may be the start of the next deal."""
    joined_by = max(hand.dealt_at, hand.table_cleared_at or inf)
    for seat in hand.seats:
        if seat.claims and all(claim.since > joined_by for claim in seat.claims):
            hand = hand.with_seat(seat.vacated())
    return hand


def _deal(hand: Hand, dealt: Deal) -> Hand:
    times = [rest.since for rests in dealt.values() for rest in rests]
    last = max(times)
    seats = tuple(holes.with_claims(s.vacated(), dealt[s.number], last, last) for s in hand.seats)
    return replace(hand, seats=seats, began_at=min(times), dealt_at=last)


def _candidates(hand: Hand, felt: Felt, now: float) -> list[Rest]:
    """The cards at seats that could be a new deal's, oldest first, if only just picked up."""
    lifted = [
        rest
        for rest in felt.recent
        if now - rest.until < felt.deal_s and not _swept(hand, rest, felt)
    ]
    rests = sorted(r for r in (*lifted, *felt.lying) if r.spot.seat and not _unmoved(hand, r))
    # A long deal keeps its first cards, but takes in none from before its last pause.
    starts = [b.since for a, b in pairwise(rests) if b.since - a.since >= felt.timing.pause_s]
    began = max(starts, default=-inf)
    return [r for r in rests if now - r.until < felt.timing.deal_s or r.until > began]


def _swept(hand: Hand, rest: Rest, felt: Felt) -> bool:
    """Whether this may be a card of the old deck, such as a burn, going by in the sweep."""
    if rest.firm or rest.card.deck != hand.deck:
        return False
    cleared = [at for at in (hand.board_cleared_at, hand.table_cleared_at) if at is not None]
    muck_cleared = [old.until for old in felt.recent if old.spot == MUCK and old.firm]
    return not cleared or rest.since < max(cleared + muck_cleared) + felt.timing.pause_s


def _after(cleared_at: float | None, rest: Rest) -> bool:
    return cleared_at is not None and rest.since >= cleared_at


def _unmoved(hand: Hand, rest: Rest) -> bool:
    """Whether this card is where the old hand had it."""
    if hand.table_cleared_at is not None:
        return rest.card.deck == hand.deck and rest.since < hand.table_cleared_at
    if _after(hand.board_cleared_at, rest):
        return False
    if owner := hand.owners.get(rest.card):
        return rest.spot.seat == owner.number or rest.until < inf
    return rest.spot in BOARD and rest.card in hand.latched_cards


def _dealt(hand: Hand, game: Game, deck: str, candidates: list[Rest], felt: Felt) -> Deal:
    """Gives each seat the cards of this deck that it has been dealt."""
    rests = [rest for rest in candidates if rest.card.deck == deck]
    # Cards at one seat alone, and then a pause, are the deck being put down or shuffled there.
    began = -inf
    for a, b in pairwise(rests):
        if b.since - a.since >= felt.timing.pause_s:
            began = b.since
        elif a.spot.seat != b.spot.seat:
            break

    stops: dict[Card, Rest] = {}  # A card's stop is where it first stayed, or else its last.
    for rest in (rest for rest in rests if rest.until > began):
        old = stops.get(rest.card)
        if old and old.spot.seat == rest.spot.seat:
            stops[rest.card] = old._replace(until=rest.until, firm=old.firm or rest.firm)
        elif not (old and old.firm):
            stops[rest.card] = rest

    dealt: Deal = {}
    for seat in hand.seats:
        here = sorted(rest for rest in stops.values() if rest.spot.seat == seat.number)
        pile = sum(rest.until > here[-1].since for rest in here) > game.hole_cards
        dealt[seat.number] = [] if pile else here
    return dealt


def _is_new(hand: Hand, size: int, seat: Seat, dealt: Deal, felt: Felt) -> bool:
    """Whether this seat has a whole hand of other cards."""
    if len(rests := dealt[seat.number][-size:]) < size:
        return False
    first, last = rests[0], rests[-1]
    others = (rest for n in dealt if n != seat.number for rest in dealt[n])
    in_turn = first.until > last.since or any(first.since < r.since < last.since for r in others)
    # A shuffled deck repeats cards, but so do a sweep and a folded hand that slides by.
    enough = all if any(_swept(hand, rest, felt) for rest in rests) else any
    settled = all(r.firm for r in rests) or enough(r.card not in hand.cards for r in rests)
    return in_turn and settled and not _held(seat, rests)


def _held(seat: Seat, rests: list[Rest]) -> bool:
    """Whether these are all its cards. Half an Omaha hand is not a hold'em hand."""
    return all(rest.card in seat.cards for rest in rests)


def _why(hand: Hand, game: Game, felt: Felt, deck: str, dealt: Deal) -> str | None:
    """The rule, if any, by which these cards begin the next hand."""
    size = game.hole_cards
    whole = {s: dealt[s.number][-size:] for s in hand.seats if _is_new(hand, size, s, dealt, felt)}
    cleared = hand.table_cleared_at is not None
    stayed = {seat for seat, rests in whole.items() if all(rest.firm for rest in rests)}
    if hand.board_cleared_at is None and hand.anyone_home(felt) and not cleared:
        whole = {seat: whole[seat] for seat in stayed}  # Passing cards must not wipe a hand.
    # Cards that are all from the old hand may only have been moved, so they prove less.
    fresh = {
        seat
        for seat, rests in whole.items()
        if any(r.card not in hand.cards for r in rests)
        and not all(_swept(hand, r, felt) for r in rests)
    }
    round_dealt = sum(any(r.card not in hand.cards for r in rests) for rests in dealt.values()) > 1

    def sure(seat: Seat) -> bool:
        """Everyone may only be holding their cards, while someone puts the idle deck down."""
        stack = deck != hand.deck and len({rest[:2] for rest in whole[seat]}) == 1
        doubt = len(hand.live_seats) > 1 and stack
        known = bool(seat.held) or round_dealt
        return known and sum((seat in stayed, round_dealt, not doubt)) >= 2

    if sum(bool(seat.held) for seat in whole) >= 2 and (cleared or fresh):
        return "two seats were dealt again"
    if any(_after(hand.table_cleared_at, whole[seat][-1]) and sure(seat) for seat in fresh):
        return "the table was cleared, and a seat was dealt"
    # Long after the sweep even old cards are a deal, unless they are a hand that was put down.
    shuffled = [
        seat
        for seat in stayed & whole.keys()
        if whole[seat][0].since - felt.timing.pause_s > (hand.board_cleared_at or inf)
        and not any(_held(old, whole[seat]) for old in hand.seats)
    ]
    if shuffled or any(_after(hand.board_cleared_at, whole[seat][-1]) for seat in fresh):
        return "the board was cleared, and a seat was dealt"
    if len(whole) >= 2 and (cleared or hand.board_cleared_at is not None):
        return "the cards were cleared, and two seats were dealt"
    if len(whole) >= 2 and deck != hand.deck and sum(seat.full for seat in hand.seats) < 2:
        return "two seats were dealt from another deck"
    return None
