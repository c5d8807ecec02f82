"""What one hand's betting leaves for the next, at once or when its winner is named later."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from table.betting.bets import Bets, course
from table.betting.deal import Deal
from table.betting.ledger import (
    Button,
    Change,
    Chips,
    Ledger,
    Terms,
    after,
    changed,
    chips,
    swapped,
)
from table.betting.rules import Course
from table.events import Restored

# After this many hands with nothing entered, the host has stopped, and the stacks only mislead.
MOST_UNENTERED = 10


def carry(old: Ledger, bets: Bets | None, unsure: bool, reasons: list[str]) -> Ledger:
    """Unless the pots were paid, the stacks are as they were dealt."""
    terms, doubtful, unentered = old.terms, set(old.doubtful), old.unentered
    nets: Mapping[int, int] | None = (bets and bets.nets) or ({} if old.acts else None)
    if bets and len(bets.order) > 1:
        terms = terms._replace(button=Button(bets.order[-1], moving=True))
        if terms.blinds:
            if bets.nets is None and (bets.behind or not unsure):
                counted = {c.seat for c in old.changes if c.verb == "stack" and c.staked is None}
                doubtful |= set(bets.order) - counted
            unentered = 0 if old.acts or old.changes else unentered + 1
    if unentered >= MOST_UNENTERED:
        reasons.append(f"betting is off: none was entered for {MOST_UNENTERED} hands")
        terms, unentered = terms._replace(blinds=None), 0
    return Ledger(
        after(terms, old.changes, nets),
        secret=old.secret,
        doubtful=tuple(sorted(doubtful)),
        unentered=unentered,
        counted=old.counted,
        last_blinds=old.terms.blinds or old.last_blinds,
    )


def made_public(ledger: Ledger) -> Ledger:
    """The last hand is surely over, so the changes that waited for its payment are made."""
    if not ledger.secret:
        return ledger
    due = [change for change in ledger.changes if change.verb in ("stack", "rebuy", "swap")]
    others = tuple(change for change in ledger.changes if change not in due)
    return replace(ledger, terms=after(ledger.terms, due, None), changes=others, secret=False)


def restore(ledger: Ledger, deal: Deal, backup: Restored) -> Ledger:
    """A hand that is under way is played out first."""
    _, betting, blinds, limit, button, stacks, doubtful = backup
    terms = Terms(blinds if betting else None, limit, Button(*button), chips(dict(stacks)))
    ledger = replace(ledger, doubtful=doubtful, counted=(), last_blinds=blinds, unentered=0)
    if not deal.under_way:
        return replace(ledger, terms=terms, changes=(), early=None)
    every = dict.fromkeys(dict(ledger.terms.stacks), 0) | dict(terms.stacks)
    changes = [Change("stack", seat, (stack,)) for seat, stack in every.items()]
    changes += [Change("blinds", 0, terms.blinds or ()), Change(limit)]
    changes.append(Change("button", terms.button.seat, (1,) if terms.button.moving else ()))
    return replace(ledger, changes=tuple(changes))


def reseat(ledger: Ledger, deal: Deal, old: Mapping[int, int], new: Mapping[int, int]) -> Ledger:
    """Chips follow a player who moves. Each mapping gives the seats' players."""
    if not (ledger.terms.stacks or ledger.changes):
        return ledger
    owners = dict(old)
    for seat, player in new.items():
        if (was := next((n for n in owners if owners[n] == player), seat)) != seat:
            owners = {swapped(n, was, seat): who for n, who in owners.items()}
            ledger = _swap(ledger, deal, was, seat)
    stacks = dict(ledger.latest_terms.stacks)
    # Whoever takes another's place is given their stack, which may not be what happened.
    taken = {n for n in new if owners.get(n, new[n]) != new[n] and (stacks.get(n) or ledger.secret)}
    return replace(ledger, doubtful=tuple(sorted({*ledger.doubtful, *taken})))


def _swap(ledger: Ledger, deal: Deal, one: int, other: int) -> Ledger:
    ledger = replace(
        ledger,
        doubtful=tuple(swapped(seat, one, other) for seat in ledger.doubtful),
        counted=chips({swapped(seat, one, other): hand for seat, hand in ledger.counted}),
    )
    change = Change("swap", one, (other,))
    if deal.under_way or deal.seats[1:] or ledger.secret:
        return replace(ledger, changes=(*ledger.changes, change))
    return replace(ledger, terms=changed(ledger.terms, change))


def repay(ledger: Ledger, deal: Deal, hand: int, gains: Chips) -> Ledger:
    """Moves an earlier hand's chips. A stack that has been counted since has them already."""
    counted, stacks = dict(ledger.counted), dict(ledger.terms.stacks)
    due = {seat: gain for seat, gain in gains if counted.get(seat, 0) < hand}
    changes = tuple(Change("award", seat, (gain,)) for seat, gain in due.items())
    if any(stacks.get(seat, 0) + gain < 0 for seat, gain in due.items()):
        ledger = replace(ledger, doubtful=tuple(sorted({*ledger.doubtful, *due})))
    repaid = replace(ledger, terms=reduce(changed, changes, ledger.terms))
    old, new = course(ledger, deal), course(repaid, deal)
    if any(change.verb == "swap" for change in ledger.changes):  # They are by the new seats.
        return replace(ledger, changes=(*ledger.changes, *changes))
    # They wait for the next hand if they would change what has been bet in this one.
    if ledger.acts and old and (not new or _outline(new) != _outline(old)):
        return replace(ledger, changes=(*changes, *ledger.changes))
    return repaid


def _outline(betting: Course) -> object:
    return betting._replace(turn=None), betting.turn and betting.turn.seat
