"""The host's commands about chips. Whether one is refused depends only on what the room sees."""

from dataclasses import replace
from typing import Any, cast, get_args

from table.betting import evidence, rules
from table.betting.bets import course, short_of_chips
from table.betting.deal import Deal
from table.betting.ledger import Act, Change, Ledger, changed, chips
from table.betting.moves import told
from table.betting.rules import Course, Turn
from table.cards import STREETS
from table.commands import MOST_CHIPS, Action, Command, Stakes
from table.errors import RefusedError
from table.wording import listed

MOST_ACTS, MOST_CHANGES = 200, 100  # These are for one hand.


def enter(ledger: Ledger, deal: Deal, command: Command, now: float) -> tuple[Ledger, str] | None:
    """Returns the new ledger and the reason, or None if the command is about cards."""
    if command.verb in get_args(Stakes):
        return _change(ledger, deal, command)
    if command.verb == "fold" and command.number not in deal.live:
        # Cards that reached the muck only after the next street leave the betting waiting.
        betting = course(ledger, deal)
        if betting and betting.turn and betting.turn.seat == command.number:
            return _act(ledger, deal, command, now)
    if command.verb in get_args(Action):
        return _act(ledger, evidence.deal_for(command.number, ledger, deal), command, now)
    return None


def obstacle(ledger: Ledger, deal: Deal) -> str | None:
    """Says why no seat can act now."""
    if not ledger.terms.blinds:
        if any(change.verb == "blinds" and change.chips for change in ledger.changes):
            return "The betting starts with the next hand."
        return "No betting is being recorded. Set the blinds first."
    if ledger.secret:
        return "The last hand was not shown, so it is paid once the next has been dealt."
    if short := short_of_chips(ledger, deal):
        when = " for the next hand" if deal.under_way else ""
        return f"Seat {short[0]} has cards but no chips. Set its stack{when}."
    if not (betting := course(ledger, deal)):
        return "Waiting for the deal."
    if betting.broken and not deal.over:
        return "A seat is back in that the betting went past. Fold it again, or undo."
    if betting.closed or deal.over:
        return "This hand's betting is over."
    return None if betting.turn else f"Waiting for the {[*STREETS.values()][betting.street]}."


def _choices(turn: Turn) -> str:
    can = ["fold", f"call {turn.call:,}"] if turn.call else ["check"]
    bet = "raise to" if turn.raising else "bet"
    if turn.least != turn.most:
        can.append(f"{bet} between {turn.least:,} and {turn.most:,}")
    elif turn.least:
        can.append(f"{bet} {turn.least:,}")
    return f"Seat {turn.seat} can {listed(can, 'or')}."


def _change(ledger: Ledger, deal: Deal, command: Command) -> tuple[Ledger, str]:
    change = Change(cast("Stakes", command.verb), command.number, command.chips)
    ledger = replace(ledger, unentered=0, lost_track=ledger.lost_track and change.verb != "stack")
    if change.verb == "stack":
        after = deal.hand if deal.under_way else deal.hand - 1
        ledger = replace(ledger, counted=chips(dict(ledger.counted) | {change.seat: after}))
    if deal.under_way:
        ledger = replace(ledger, changes=(*ledger.changes, change))
    else:
        ledger = replace(ledger, terms=changed(ledger.terms, change))
    if len(ledger.changes) > MOST_CHANGES:
        raise RefusedError(f"{MOST_CHANGES} changes are waiting already. Deal the next hand first.")
    rebuy = change.verb == "rebuy" and not ledger.secret
    if rebuy and dict(ledger.latest_terms.stacks)[change.seat] > MOST_CHIPS:
        raise RefusedError(f"A stack can be {MOST_CHIPS:,} chips at most. Give fewer.")
    return ledger, f"{_described(change)}{', from the next hand' if deal.under_way else ''}"


def _described(change: Change) -> str:
    match change:
        case ("blinds", _, (small, big)):
            return f"the blinds are {small:,} and {big:,}"
        case ("blinds", _, _):
            return "betting is off"
        case ("button", seat, _):
            return f"seat {seat} has the button"
        case ("stack", seat, (amount,)):
            return f"seat {seat} has {amount:,} chips"
        case ("rebuy", seat, (amount,)):
            return f"seat {seat} buys {amount:,} more chips"
    return f"the betting is {change.verb}"


def _act(ledger: Ledger, deal: Deal, command: Command, now: float) -> tuple[Ledger, str]:
    if why := obstacle(ledger, deal):
        raise RefusedError(why)
    betting = cast("Course", course(ledger, deal))
    turn = cast("Turn", betting.turn)
    if command.number != turn.seat:
        raise RefusedError(f"It is not seat {command.number}'s turn. {_choices(turn)}")
    if len(ledger.acts) >= MOST_ACTS:
        raise RefusedError(f"A hand can have {MOST_ACTS} actions at most. This one is incomplete.")
    act = Act(now, turn.seat, cast("Any", command.verb), *command.chips)
    if command.verb == "all-in":
        act = _all_in(ledger, betting, turn, now)
    if not rules.is_legal(act, turn):
        what = f"make it {act.to:,}" if act.verb == "bet" else act.verb
        raise RefusedError(f"Seat {turn.seat} can't {what}. {_choices(turn)}")
    ledger = replace(ledger, acts=(*ledger.acts, act), seats=deal.seats, unentered=0)
    after = rules.follow(ledger.terms, ledger.acts, deal)
    reason = f"seat {act.seat} {told(after.moves[len(betting.moves)])}"
    return ledger, reason


def _all_in(ledger: Ledger, betting: Course, turn: Turn, now: float) -> Act:
    """With every rival all in already, a call is the most that it can do."""
    mine = [move for move in betting.moves if move.seat == turn.seat]
    to = dict(ledger.terms.stacks)[turn.seat]
    to -= sum(move.chips for move in mine if move.street < betting.street)
    return Act(now, turn.seat, "bet", to) if turn.most else Act(now, turn.seat, "call")
