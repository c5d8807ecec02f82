"""What one hand's betting leaves for the next."""

from functools import reduce

from table.betting.bets import Bets
from table.betting.ledger import Button, Ledger, changed, chips

# After this many hands with nothing entered, the host has stopped, and the stacks only mislead.
MOST_UNENTERED = 10


def carry(old: Ledger, bets: Bets | None, reasons: list[str]) -> Ledger:
    """After a misdeal, or betting that is incomplete, the stacks are as they were dealt."""
    terms, lost_track, unentered = old.terms, old.lost_track, old.unentered
    if bets and len(bets.order) > 1:
        nets = bets.nets
        stacks = {seat: stack + (nets[seat] if nets else 0) for seat, stack in terms.stacks}
        terms = terms._replace(button=Button(bets.order[-1], moving=True), stacks=chips(stacks))
        if terms.blinds:
            lost_track |= nets is None
            unentered = 0 if old.acts or old.changes else unentered + 1
    if unentered >= MOST_UNENTERED:
        reasons.append(f"betting is off: none was entered for {MOST_UNENTERED} hands")
        terms, unentered = terms._replace(blinds=None), 0
    return Ledger(
        reduce(changed, old.changes, terms),
        secret=old.secret,
        lost_track=lost_track and not any(change.verb == "stack" for change in old.changes),
        unentered=unentered,
    )
