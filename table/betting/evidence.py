"""What the entries tell the hand about who is in."""

from table.betting import pots
from table.betting.bets import course
from table.betting.deal import Deal
from table.betting.ledger import Ledger
from table.hand import Entered
from table.hand.state import RIVER


def entered(ledger: Ledger, deal: Deal) -> Entered:
    """This takes in no fold that the entries do not prove, or a guess would confirm itself."""
    proven = deal._replace(folds=tuple((seat, 0) for seat in deal.out), street=RIVER)
    if not (betting := course(ledger, proven)) or betting.broken:
        return Entered()
    street = max((move.street for move in betting.moves if move.at), default=-1)
    seats = [seat for seat in betting.order if seat not in betting.folded]
    totals, stacks = pots.staked(betting.moves, closed=False), dict(ledger.terms.stacks)
    all_in = [seat for seat in seats if totals[seat] == stacks[seat]]
    owing = [s for s in seats if totals[s] < max(totals.values()) and s not in all_in]
    acted = {move.seat for move in betting.moves if move.street == street and move.verb != "blind"}
    all_in = seats if betting.closed and all_in else all_in
    if not ledger.acts:  # A blind may take a seat's last chip, and nobody has raised the big one.
        big_blind = betting.order[1 if len(betting.order) > 2 else 0]
        return Entered(level=() if ledger.unentered else (big_blind,), all_in=tuple(all_in))
    # A seat that was read late, and took no part in the first round, is out.
    left_out = set(deal.read).difference(deal.seats) if betting.street else set()
    return Entered(
        street,
        level=tuple(seat for seat in seats if seat in acted and seat not in owing),
        owing=tuple(owing),
        passed=tuple(sorted((betting.folded | left_out).difference(deal.out))),
        all_in=tuple(all_in),
        acted_at=tuple({act.seat: act.at for act in ledger.acts if act.verb != "fold"}.items()),
        complete=betting.closed or betting.street > street,
    )
