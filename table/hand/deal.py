"""When the next hand begins. Until it does, the old one stays on screen."""

from dataclasses import replace

from table.hand.felt import Felt, Rest
from table.hand.pieces import HOLE_CARDS, MUCK
from table.hand.state import Hand, Seat


def note_clearing(hand: Hand, before: Felt, felt: Felt, now: float) -> Hand:
    """Note when the last card leaves the table, and forget it if play goes on."""

    def in_play(felt: Felt) -> list[Rest]:
        return [r for r in felt.lying if r.card.deck == hand.deck and r.spot != MUCK]

    rests = in_play(felt)
    # A card last seen on a reader that has since died must not hold up the whole night.
    if len(rests) < len(in_play(before)) and all(rest.spot in felt.unclear for rest in rests):
        return replace(hand, cleared_at=now)

    if (cleared_at := hand.cleared_at) is None:
        return hand
    hands_back = sum(
        all(rest.since < cleared_at for rest in seat.held)
        and sum(rest.since > cleared_at for rest in seat.at_home(felt)) == HOLE_CARDS
        for seat in hand.seats
    )
    board_went_on = any(rest and rest.since > cleared_at for rest in hand.latched)
    return replace(hand, cleared_at=None) if hands_back >= 2 or board_went_on else hand


def first_hand(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    for rest in felt.lying:
        if rest.spot.seat:
            reasons.append("hand 1 begins: a seat was dealt a card")
            return replace(hand, number=1, deck=rest.card.deck)
    return hand


def next_hand(hand: Hand, felt: Felt, passing_s: float, reasons: list[str]) -> tuple[Hand, Felt]:
    for deck in sorted({rest.card.deck for rest in felt.lying if rest.spot.seat}):
        dealt = [_dealt(hand, felt, seat, deck) for seat in hand.seats]
        whole = [
            (seat, rests[-HOLE_CARDS:])
            for seat, rests in zip(hand.seats, dealt, strict=True)
            if _is_another_hand(hand, felt, seat, rests)
        ]
        if why := _why(hand, deck, whole):
            # Stray cards that made no hand do not use up a number.
            number = hand.number + any(seat.full for seat in hand.seats)
            reasons.append(f"hand {number} begins: {why}")
            seats = (Seat(n).holding(rests[-HOLE_CARDS:]) for n, rests in enumerate(dealt, 1))
            began = min(rest.since for _, rests in whole for rest in rests) - passing_s
            kept = {rest for rests in dealt for rest in rests}
            leftovers = [
                rest
                for rest in felt.rests
                if rest not in kept and (rest.since < began or _unmoved(hand, rest))
            ]
            return Hand(tuple(seats), number, deck), felt.retire(leftovers)
    return hand, felt


def _dealt(hand: Hand, felt: Felt, seat: Seat, deck: str) -> list[Rest]:
    """The cards at this seat that could belong to a new hand from this deck, oldest first."""
    rests = [rest for rest in felt.lying if not _unmoved(hand, rest)]
    if hand.cleared_at is not None:
        rests += [rest for rest in felt.lifted.values() if rest.since > hand.cleared_at]
    return sorted(r for r in rests if r.spot.seat == seat.number and r.card.deck == deck)


def _unmoved(hand: Hand, rest: Rest) -> bool:
    """Whether this card still lies where the old hand had it."""
    if hand.cleared_at is not None:
        return rest.card.deck == hand.deck and rest.since < hand.cleared_at
    owner = hand.owner(rest.card)
    return rest.spot.seat == owner.number if owner else rest in hand.latched


def _is_another_hand(hand: Hand, felt: Felt, seat: Seat, dealt: list[Rest]) -> bool:
    if len(dealt) < HOLE_CARDS or sum(rest in felt.lying for rest in dealt) > HOLE_CARDS:
        return False  # too few, or a pile
    rests = dealt[-HOLE_CARDS:]
    cards = {rest.card for rest in rests}
    # A shuffled deck repeats cards, but so does a sweep across the spots. Only a deal stays.
    settled = hand.cards.isdisjoint(cards) or all(rest.firm for rest in rests)
    return settled and cards != set(seat.cards)


def _why(hand: Hand, deck: str, whole: list[tuple[Seat, list[Rest]]]) -> str | None:
    """The rule, if any, by which these seats' whole new hands begin the next hand."""
    cleared = hand.cleared_at is not None
    again = [seat for seat, _ in whole if seat.held]
    # Cards that are all from the old hand may only have been moved, so they prove less.
    fresh = [seat for seat, rests in whole if any(rest.card not in hand.cards for rest in rests)]
    old_hands = sum(seat.full for seat in hand.seats)
    if len(again) >= 2 and (cleared or fresh):
        return "two seats were dealt again"
    if cleared and any(seat.held for seat in fresh):
        return "the table was cleared, and a seat was dealt again"
    if hand.board_cleared and (fresh or len(whole) >= 2):
        return "the board was cleared, and a seat was dealt"
    if deck != hand.deck and len(whole) >= 2 and (cleared or old_hands < 2):
        return "two seats were dealt from another deck"
    return None
