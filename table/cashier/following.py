"""How a hand's betting stands, and who has won what."""

from collections.abc import Callable, Mapping
from functools import reduce

import equity
from table.betting import pots, rules
from table.betting.ledger import Change, changed
from table.betting.rules import Course, Deal
from table.betting.standing import Standing, at_rest, during
from table.cards import BOARD, Card, street_of
from table.hand import Hand, Seat, cards_of, dealt_by

Known = Callable[[Seat], tuple[Card, ...]]


def dealt_in(hand: Hand) -> tuple[int, ...]:
    """But for any seat whose only cards may be passing."""
    return hand.ledger.seats or tuple(
        seat.number for seat in hand.seats if seat.typed or any(map(hand.keeps, seat.claims))
    )


def deal_of(hand: Hand) -> Deal:
    seats = dealt_in(hand)
    out = sorted((s.folded_at or 0, s.number) for s in hand.seats if not s.live)
    folds = [(n, street_of(dealt_by(hand.runs[0], at))) for at, n in out if n in seats]
    street = street_of(len(hand.runs[0][: hand.rabbit_from]))
    return Deal(seats, tuple(folds[: len(seats) - 1]), street)


def short_of_chips(hand: Hand) -> list[int]:
    stacks = dict(hand.ledger.terms.stacks)
    return [seat for seat in dealt_in(hand) if not stacks.get(seat)]


def course(hand: Hand) -> Course | None:
    """None if there is no betting to follow, or none yet."""
    ledger = hand.ledger
    if not ledger.terms.blinds or ledger.secret or hand.misdeal or len(dealt_in(hand)) < 2:
        return None
    # The blinds would hop from seat to seat while the first cards go round.
    whole = sum(seat.full or seat.unread for seat in hand.seats) > 1
    if short_of_chips(hand) or not (whole or ledger.acts):
        return None
    return rules.follow(ledger.terms, ledger.acts, deal_of(hand))


def in_step(hand: Hand, betting: Course) -> bool:
    """Whether what has been entered is all that the cards say there should be."""
    back_in = any(m.verb == "fold" and hand.seats[m.seat - 1].live for m in betting.moves)
    return not (betting.broken or back_in) and (
        betting.closed or betting.street >= deal_of(hand).street
    )


def is_open(hand: Hand) -> bool:
    """Whether a change of blinds, button or stacks is still in time for this hand."""
    begun = hand.ledger.acts or hand.board or hand.revealed or hand.decided_at is not None
    return not (begun or hand.table_cleared_at is not None)


def winnings(hand: Hand, known: Known) -> Mapping[int, int] | None:
    """By seat. None until the betting is closed, and one seat is left or the cards are known."""
    if not ((betting := course(hand)) and betting.closed and in_step(hand, betting)):
        return None
    deal = deal_of(hand)
    # A side pot that everyone in it has mucked goes to the last of them.
    folded = {seat: n - len(deal.folds) for n, (seat, _) in enumerate(deal.folds)}
    live = {n: known(hand.seats[n - 1]) for n in deal.seats if n not in folded}
    runs = [dict.fromkeys(live, 0)] if len(live) == 1 else _strengths(hand, live)
    if not runs:
        return None
    stacks = {seat: stack for seat, stack in hand.ledger.terms.stacks if seat in deal.seats}
    to_pay = pots.pots(stacks, pots.staked(betting.moves, closed=True))
    return pots.pay(to_pay, betting.order, [folded | run for run in runs])


def standing(hand: Hand, known: Known) -> Standing | None:
    """A rebuy that waits for the next hand shows once this one has been paid."""
    ledger = hand.ledger
    betting, won = course(hand), winnings(hand, known)
    if not betting:
        terms = reduce(changed, ledger.changes, ledger.terms)
        resting = at_rest(terms)._replace(incomplete=not is_open(hand))
        return resting if ledger.terms.blinds else None
    now = during(ledger.terms, betting, won, behind=not in_step(hand, betting))
    return now if won is None else _topped_up(now, ledger.changes)


def _topped_up(now: Standing, changes: tuple[Change, ...]) -> Standing:
    paid = now.terms._replace(stacks=tuple((n, purse.stack) for n, purse in now.purses.items()))
    after = at_rest(reduce(changed, changes, paid)).purses
    purses = {n: now.purses.get(n, new)._replace(stack=new.stack) for n, new in after.items()}
    return now._replace(purses=purses)


def _strengths(hand: Hand, holes: Mapping[int, tuple[Card, ...]]) -> list[dict[int, int]] | None:
    """On each run."""

    def strength(*parts: tuple[Card, ...]) -> int:
        hole, board = ([card.face for card in part] for part in parts)
        return equity.best_hand(hole, board, hand.game.name).strength

    # In a replay, the runs are behind those that latched.
    runs = [min(pair, key=len) for pair in zip(hand.latched, hand.runs, strict=False)]
    if any(len(run) < len(BOARD) for run in runs):
        return None
    try:
        return [{n: strength(holes[n], cards_of(run)) for n in holes} for run in runs]
    except ValueError:  # a card is not known
        return None
