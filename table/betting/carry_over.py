"""What one hand's betting leaves for the next, at once or when its winner is named later."""

from dataclasses import replace
from functools import reduce

from table.betting.bets import Bets, course
from table.betting.deal import Deal
from table.betting.ledger import Button, Change, Chips, Ledger, changed, chips
from table.betting.rules import Course

# After this many hands with nothing entered, the host has stopped, and the stacks only mislead.
MOST_UNENTERED = 10


def carry(old: Ledger, bets: Bets | None, unsure: bool, reasons: list[str]) -> Ledger:
    """Unless the pots were paid, the stacks are as they were dealt."""
    terms, lost_track, unentered = old.terms, old.lost_track, old.unentered
    if bets and len(bets.order) > 1:
        nets = bets.nets
        stacks = {seat: stack + (nets[seat] if nets else 0) for seat, stack in terms.stacks}
        terms = terms._replace(button=Button(bets.order[-1], moving=True), stacks=chips(stacks))
        if terms.blinds:
            lost_track |= nets is None and (bets.behind or not unsure)
            unentered = 0 if old.acts or old.changes else unentered + 1
    if unentered >= MOST_UNENTERED:
        reasons.append(f"betting is off: none was entered for {MOST_UNENTERED} hands")
        terms, unentered = terms._replace(blinds=None), 0
    return Ledger(
        reduce(changed, old.changes, terms),
        secret=old.secret,
        lost_track=lost_track and not any(change.verb == "stack" for change in old.changes),
        unentered=unentered,
        counted=old.counted,
    )


def repay(ledger: Ledger, deal: Deal, hand: int, gains: Chips) -> Ledger:
    """Moves an earlier hand's chips. A stack that has been counted since has them already."""
    counted, stacks = dict(ledger.counted), dict(ledger.terms.stacks)
    due = {seat: gain for seat, gain in gains if counted.get(seat, 0) < hand}
    changes = tuple(Change("rebuy", seat, (gain,)) for seat, gain in due.items())
    short = any(stacks.get(seat, 0) + gain < 0 for seat, gain in due.items())
    ledger = replace(ledger, lost_track=ledger.lost_track or short)
    repaid = replace(ledger, terms=reduce(changed, changes, ledger.terms))
    before, after = course(ledger, deal), course(repaid, deal)
    # They wait for the next hand if they would change what has been bet in this one.
    if ledger.acts and before and (not after or _outline(after) != _outline(before)):
        return replace(ledger, changes=(*changes, *ledger.changes))
    return repaid


def _outline(betting: Course) -> object:
    return betting._replace(turn=None), betting.turn and betting.turn.seat
