"""Which of the cards at the seats make a deal, and the first hand that is dealt."""

from itertools import pairwise
from math import inf
from typing import TypeAlias

from equity import Game
from table.cards import BOARD, MUCK, Card
from table.frozen import replace
from table.hand import games, holes
from table.hand.felt import Felt
from table.hand.rests import AT_ONCE_S, Rest
from table.hand.state import Hand
from table.hand.stories.habits import Habits
from table.hand.visits import Visits

Deal: TypeAlias = dict[int, list[Rest]]  # The key is the seat.


def first_card(hand: Hand, felt: Felt, now: float, habits: Habits, reasons: list[str]) -> Hand:
    """Starts a hand. After a host's command, the old cards are still being gathered."""
    for rest in felt.lying:
        if rest.spot.seat and (rest.firm or not hand.number):
            for game in (hand.game, *games.with_more_cards(hand.game)):
                dealt = by_seat(hand, game, rest.card.deck, candidates(hand, felt, now), felt)
                if sum(map(bool, dealt.values())) > (game is not hand.game):
                    hand = replace(hand, number=max(1, hand.number), deck=rest.card.deck)
                    reasons.append(f"hand {hand.number} begins: a seat was dealt a card")
                    return laid_out(replace(hand.of_game(game), people=habits.people), dealt, now)
    return hand


def singles(rests: list[Rest]) -> list[Rest]:
    """These came by themselves. A deck that is put down brings several at once."""
    return [a for a in rests if sum(abs(a.since - b.since) < AT_ONCE_S for b in rests) == 1]


def laid_out(hand: Hand, dealt: Deal, now: float) -> Hand:
    rests = sorted(rest for rests in dealt.values() for rest in rests)
    visits = tuple(map(Visits.of, rests))
    hand = replace(hand, visits=visits, began_at=rests[0].since, dealt_at=rests[-1].since)
    return holes.assigned(hand, now)


def candidates(hand: Hand, felt: Felt, now: float) -> list[Rest]:
    """The cards at seats that could be a new deal's, oldest first, if only just picked up."""
    deal_s = felt.deal_s
    lifted = [r for r in felt.recent if r.spot.seat and now - r.until < deal_s]
    lifted = [rest for rest in lifted if not may_be_swept(hand, rest, felt)]
    rests = sorted(r for r in (*lifted, *felt.lying) if r.spot.seat and not is_unmoved(hand, r))
    # A long deal keeps its first cards, but takes in none from before its last pause.
    starts = [b.since for a, b in pairwise(rests) if b.since - a.since >= felt.timing.pause_s]
    began = max(starts, default=-inf)
    return [r for r in rests if now - r.until < felt.timing.deal_s or r.until > began]


def may_be_swept(hand: Hand, rest: Rest, felt: Felt) -> bool:
    """Whether this may be a card of the old deck, such as a burn, going by in the sweep."""
    if rest.firm or rest.card.deck != hand.deck:
        return False
    cleared = [at for at in (hand.board_cleared_at, hand.table_cleared_at) if at is not None]
    if not cleared:
        return True
    muck_cleared = [old.until for old in felt.recent if old.spot == MUCK and old.firm]
    return rest.since < max(cleared + muck_cleared) + felt.timing.pause_s


def is_after(cleared_at: float | None, rest: Rest) -> bool:
    return cleared_at is not None and rest.since >= cleared_at


def is_unmoved(hand: Hand, rest: Rest) -> bool:
    """Whether this card is where the old hand had it."""
    if hand.table_cleared_at is not None:
        return rest.card.deck == hand.deck and rest.since < hand.table_cleared_at
    if is_after(hand.board_cleared_at, rest):
        return False
    if owner := hand.owners.get(rest.card):
        return rest.spot.seat == owner.number or rest.until < inf
    return rest.spot in BOARD and rest.card in hand.latched_cards


def by_seat(hand: Hand, game: Game, deck: str, offered: list[Rest], felt: Felt) -> Deal:
    """Gives each seat the cards of this deck that it has been dealt."""
    rests = [rest for rest in offered if rest.card.deck == deck]
    rests = _without_the_shuffle(rests, game, felt)
    stops: dict[Card, Rest] = {}  # A card's stop is where it first stayed, or else its last.
    for rest in rests:
        old = stops.get(rest.card)
        if old and old.spot.seat == rest.spot.seat:
            stops[rest.card] = old._replace(until=rest.until, firm=old.firm or rest.firm)
        elif not (old and old.firm and not rest.firm):
            stops[rest.card] = rest

    dealt: Deal = {}
    for seat in hand.seats:
        here = sorted(rest for rest in stops.values() if rest.spot.seat == seat.number)
        pile = sum(rest.until > here[-1].since for rest in here) > game.hole_cards
        apart = singles(here)
        dealt[seat.number] = here if not pile else apart if len(apart) <= game.hole_cards else []
    return dealt


def _without_the_shuffle(rests: list[Rest], game: Game, felt: Felt) -> list[Rest]:
    """A deal brings one card to each seat in turn. A shuffle brings many to one, and they go."""
    # Cards at one seat alone, and then a pause, are the deck being put down there.
    began = -inf
    for a, b in pairwise(rests):
        if b.since - a.since >= felt.timing.pause_s:
            began = b.since
        elif a.spot.seat != b.spot.seat:
            break

    def riffled(rest: Rest) -> bool:
        here = [other for other in rests if other.spot.seat == rest.spot.seat]
        since = rest.since - felt.timing.slide_s
        alone = not any(since < other.since < rest.until for other in rests if other not in here)
        at_once = sum(abs(other.since - rest.since) < AT_ONCE_S for other in here) > 1
        many = at_once or len({other.card for other in here}) > game.hole_cards
        return alone and many and rest.until < rests[-1].since

    return [rest for rest in rests if rest.until > began and not riffled(rest)]
