"""What the entries and the cards tell each other about who is in."""

from collections.abc import Iterator

from table.betting import pots
from table.betting.bets import course
from table.betting.deal import NEVER, Deal
from table.betting.ledger import Ledger
from table.hand import Entered


def entered(ledger: Ledger, deal: Deal) -> Entered:
    """This takes in no fold that the entries do not prove, or a guess would confirm itself."""
    proven = _without_guessed_folds(deal)._replace(street=NEVER - 1)
    if not (betting := course(ledger, proven)) or betting.broken:
        return Entered()
    street = max((move.street for move in betting.moves if move.at), default=-1)
    passed = {move.seat for move in betting.moves if move.verb == "fold"}
    seats = [seat for seat in betting.order if seat not in passed]
    totals, stacks = pots.staked(betting.moves, closed=False), dict(ledger.terms.stacks)
    all_in = [seat for seat in seats if totals[seat] == stacks[seat]]
    owing = [s for s in seats if totals[s] < max(totals.values()) and s not in all_in]
    acted = {move.seat for move in betting.moves if move.street == street and move.verb != "blind"}
    all_in = seats if betting.closed and all_in else all_in
    if not ledger.acts:  # A blind may take a seat's last chip, and nobody has raised the big one.
        big_blind = betting.order[1 if len(betting.order) > 2 else 0]
        return Entered(level=() if ledger.unentered else (big_blind,), all_in=tuple(all_in))
    return Entered(
        street,
        level=tuple(seat for seat in seats if seat in acted and seat not in owing),
        owing=tuple(owing),
        passed=tuple(sorted(passed.difference(deal.out))),
        all_in=tuple(all_in),
        acted_at=tuple({act.seat: act.at for act in ledger.acts if act.verb != "fold"}.items()),
        complete=betting.closed or betting.street > street,
    )


def deal_for(seat: int, ledger: Ledger, deal: Deal) -> Deal:
    """Gives the deal in which it is this seat's turn, since the host sees more than the readers.

    A seat that seemed to have folded may act, and so may one that was not read in time. Seats
    whose cards are off the table are passed over.
    """
    for each in _readings(seat, ledger, deal):
        while (betting := course(ledger, each)) and betting.turn:
            if (turn := betting.turn.seat) == seat:
                return each
            if turn not in deal.away or dict(each.folds).get(turn) == 0:
                break
            each = each._replace(folds=(*(f for f in each.folds if f[0] != turn), (turn, 0)))
    return deal


def _readings(seat: int, ledger: Ledger, deal: Deal) -> Iterator[Deal]:
    yield deal
    loose = _without_guessed_folds(deal)._replace(street=deal.streets_out, dealt=True)
    yield loose
    with_chips = {n for n, stack in ledger.terms.stacks if stack}
    for more in ({*deal.late, seat}, with_chips):
        if not (more & with_chips) <= set(deal.seats):
            yield loose._replace(seats=tuple(sorted({*deal.seats, *(more & with_chips)})))


def _without_guessed_folds(deal: Deal) -> Deal:
    return deal._replace(folds=tuple((n, 0 if n in deal.out else NEVER) for n in deal.away))
