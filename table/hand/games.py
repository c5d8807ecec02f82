"""Which game a hand is, when the number of cards dealt says otherwise than the setting."""

from collections import defaultdict

from equity import GAMES, Game
from table.cards import Card
from table.hand import holes
from table.hand.felt import Felt
from table.hand.state import Hand


def with_more_cards(game: Game) -> list[Game]:
    return [other for other in GAMES.values() if other.hole_cards > game.hole_cards]


def recognise(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    if hand.deck is None or hand.revealed or hand.typed_faces:
        return hand
    if not (game := _larger(hand, felt) or _smaller(hand, felt, now)):
        return hand
    more = "more" if game.hole_cards > hand.game.hole_cards else "fewer"
    reasons.append(f"hand {hand.number} is {game.title}: the seats were dealt {more} cards")
    return holes.assigned(hand.of_game(game), now)


def _larger(hand: Hand, felt: Felt) -> Game | None:
    """The cards keep coming round, and join those that are there."""
    if hand.latched[-1] or hand.table_cleared_at is not None:
        return None
    if hand.people and not _has_cards_over(hand):
        return None
    visits = hand.visits if _is_dealing(hand, felt) else ()
    seat_of = {v.card: v.seat for v in visits if v.first.since <= hand.dealt_at}
    seat_of |= {r.card: r.spot.seat for r in felt.lying if r.spot.seat and r.card.deck == hand.deck}
    cards = defaultdict[int, set[Card]](set)
    for card, seat in seat_of.items():
        owner = hand.owners.get(card)
        cards[owner.number if owner else seat].add(card)
    for game in with_more_cards(hand.game):
        over = sum(hand.game.hole_cards < len(each) <= game.hole_cards for each in cards.values())
        if over > max(1, len(cards) / 2):
            return game
    return None


def _has_cards_over(hand: Hand) -> bool:
    """Stray cards and the stub can crowd a few seats, but they make no more rounds of the table."""
    heard = {rest.card for rest in hand.trail if rest.since >= hand.began_at}
    seats = max(len(hand.regulars), sum(seat.dealt_in for seat in hand.seats))
    return len(heard) >= (hand.game.hole_cards + 1) * seats + 1


def _is_dealing(hand: Hand, felt: Felt) -> bool:
    return any(rest.since == hand.dealt_at for rest in felt.lying)


def _smaller(hand: Hand, felt: Felt, now: float) -> Game | None:
    """Play has begun, though every seat is short by as many cards."""
    most = max(len(seat.claims) for seat in hand.seats)
    if most == hand.game.hole_cards or sum(len(seat.claims) == most for seat in hand.seats) < 2:
        return None
    begun = hand.board or (now > hand.dealt_at + felt.timing.deal_s and hand.anyone_home(felt))
    fits = (game for game in GAMES.values() if game.hole_cards == most)
    return next(fits, None) if begun else None
