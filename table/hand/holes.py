"""Which seat holds which cards.

A card that lands at a seat gives that seat a claim on it, and a seat holds its strongest. So when
a passing card turns up elsewhere, the card that it pushed aside is still there.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from table.cards import BOARD, seat_spots
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.state import Hand, Seat


def follow(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    claims = {claim.card: claim for seat in hand.seats for claim in seat.claims}
    for rest in felt.ended:
        if (old := claims.get(rest.card)) and old[:3] == rest[:3]:
            claims[rest.card] = old._replace(until=rest.until)
    dealt_at = hand.dealt_at
    for rest in _offers(hand, felt):
        old = claims.get(rest.card)
        if old and old.spot.seat == rest.spot.seat:
            claims[rest.card] = old._replace(firm=True) if rest.firm else old
        elif not old or _moves(hand, old, rest, felt):
            claims[rest.card] = rest
            if not hand.board and rest.since - dealt_at < felt.timing.pause_s:
                dealt_at = max(dealt_at, rest.since)
    if dealt_at != hand.dealt_at:
        hand = replace(hand, dealt_at=dealt_at)

    kept = defaultdict[int | None, list[Rest]](list)
    for claim in claims.values():
        if not _passed(hand, claim, felt):
            kept[claim.spot.seat].append(claim)
    for seat in hand.seats:
        if (after := with_claims(seat, kept[seat.number], dealt_at, now)) is seat:
            continue
        for rest in after.held:
            if rest.card not in seat.cards:
                reasons.append(f"seat {seat.number} took a card: steady on {rest.spot.name}")
        for lost in (rest for rest in seat.held if rest.card not in after.cards):
            reasons.append(f"seat {seat.number} lost a card: it was only passing")
            if after.folded_at and after.folded_at > max(after.ruled_at, lost.since):
                after = replace(after, folded_at=None, back=False)  # That card may have folded it.
        hand = hand.with_seat(after)
    return hand


def with_claims(seat: Seat, claims: Iterable[Rest], dealt_at: float, now: float) -> Seat:
    def weakness(claim: Rest) -> tuple[int, float]:
        """Latched cards come first, in their order, and then the dealt ones that lay longest."""
        if claim.firm:
            return 0, claim.since
        return 1 + (claim.since > dealt_at), claim.since - min(claim.until, now)

    ranked, size = sorted(claims, key=weakness), seat.size
    kept = (*ranked[:size], *(c for c in ranked[size : 2 * size] if not c.firm))
    if kept == seat.claims:
        return seat
    return replace(seat, claims=kept) if kept or seat.typed else seat.vacated()


def give_up_on_unread(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    for seat in hand.seats:
        due = unread_at(hand, seat, felt)
        if (unread := due is not None and now >= due) != seat.unread:
            if unread:
                wait_s = felt.timing.unread_s
                reasons.append(f"seat {seat.number} has an unknown card: not read in {wait_s:g} s")
            hand = hand.with_seat(replace(seat, unread=unread))
    return hand


def unread_at(hand: Hand, seat: Seat, felt: Felt) -> float | None:
    """Says when the odds stop waiting for the card that this seat lacks."""
    if seat.full or not seat.claims:
        return None
    return max(hand.dealt_at, seat.claims[0].since) + felt.timing.unread_s


def _offers(hand: Hand, felt: Felt) -> list[Rest]:
    """The cards that lie at a seat which could take them."""
    if hand.board_cleared_at is not None:
        return []  # What lands on a seat now belongs to the next deal.
    rests = [
        rest
        for rest in felt.lying
        if rest.spot.seat and rest.card.deck == hand.deck and rest.card not in hand.latched_cards
    ]
    strays = Counter(rest.spot.seat for rest in rests if rest.card not in hand.cards)
    # More than a hand at once is a pile, such as the stub.
    closed = {seat.number for seat in hand.seats if seat.latched or strays[seat.number] > seat.size}
    return [rest for rest in rests if rest.spot.seat not in closed]


def _moves(hand: Hand, claim: Rest, rest: Rest, felt: Felt) -> bool:
    """Whether a card that one seat has claimed belongs to the seat where it now lies."""
    slid_on = rest.since - claim.until < felt.timing.slide_s
    old, new = (hand.seats[(r.spot.seat or 0) - 1] for r in (claim, rest))
    if claim.firm:
        return slid_on and not new.full and _barely_latched(hand, claim, felt)
    if rest.firm:
        return True
    # A whole hand is likelier than two parts.
    completes = len(old.claims) == 1 and len(new.claims) == new.size - 1
    return felt.heard(rest) and (slid_on or completes or not hand.keeps(claim))


def _barely_latched(hand: Hand, claim: Rest, felt: Felt) -> bool:
    """Stacks slow the sweep, so a passing card may have been missed a moment too late."""
    stacked = hand.game.hole_cards > len(seat_spots(1))
    return stacked and claim.until - claim.since < felt.timing.hole_latch_s + felt.timing.moment_s


def _passed(hand: Hand, claim: Rest, felt: Felt) -> bool:
    """Whether a card has left a seat that it was only visiting: a burn, say, or the sweep."""
    here = felt.where.get(claim.card)
    if here and here.spot.seat == claim.spot.seat:
        return False
    others = [s for s in hand.seats if s.claims and s.number != claim.spot.seat]
    if not (others or here) and _forsaken(hand, claim, felt):
        return True
    if claim.firm or not hand.keeps(claim):
        return not claim.firm
    seat = hand.seats[(claim.spot.seat or 0) - 1]
    on_the_board = bool(here and here.spot in BOARD and here.firm)
    afterthought = claim.since == hand.dealt_at and any(other.full for other in others)
    slid_on = bool(here and here.since - claim.until < felt.timing.slide_s)
    burnt = afterthought and (slid_on or (bool(hand.board) and not seat.folded))
    return seat.cards == (claim.card,) and (on_the_board or burnt)


def _forsaken(hand: Hand, claim: Rest, felt: Felt) -> bool:
    """If the table's only cards came as one stack, and went before the deal, they were the deck."""
    stack = len({held[:2] for seat in hand.seats for held in seat.held}) == 1
    return stack and any(
        rest.spot.seat not in (None, claim.spot.seat)
        and rest.card.deck == hand.deck
        and rest.card not in hand.cards
        and rest.since > max(claim.until, claim.since + felt.timing.pause_s)
        for rest in felt.lying
    )
