"""The host's betting commands. Whether one is refused depends only on what the room can see."""

from dataclasses import replace
from functools import reduce
from typing import Any, cast, get_args

from table.betting import pots, rules
from table.betting.ledger import Act, Change, Ledger, changed
from table.betting.moves import told
from table.betting.rules import Course, Turn
from table.cards import STREETS
from table.cashier.following import course, deal_of, dealt_in, is_open, short_of_chips
from table.commands import MOST_CHIPS, Command, Correction
from table.errors import RefusedError
from table.hand import Hand

MOST_ACTS, MOST_CHANGES = 200, 100  # in a hand

_ACTS = ("bet", "call", "check", "all-in", "fold")
_STREETS = tuple(STREETS.values())


def enter(hand: Hand, command: Command, now: float) -> tuple[Ledger, str] | None:
    """The new ledger, and the reason. None if the command is for the cards."""
    if command.verb == "fold":
        # Cards that reached the muck only after the next street leave the betting waiting.
        betting, seat = course(hand), hand.seats[command.number - 1]
        if seat.live or not (betting and betting.turn and betting.turn.seat == seat.number):
            return None
    elif command.verb in ("undo", *get_args(Correction)):
        return None
    return _act(hand, command, now) if command.verb in _ACTS else _change(hand, command)


def obstacle(hand: Hand) -> str | None:
    """Why no seat can act now."""
    ledger, betting = hand.ledger, course(hand)
    if not ledger.terms.blinds:
        if any(change.verb == "blinds" and change.chips for change in ledger.changes):
            return "The betting starts with the next hand."
        return "No betting is being recorded. Set the blinds first."
    if ledger.secret:
        return "The last hand was not shown, so it is paid once the next has been dealt."
    if short := short_of_chips(hand):
        when = "" if is_open(hand) else " for the next hand"
        return f"Seat {short[0]} has cards but no chips. Set its stack{when}."
    if not betting:
        return "Waiting for the deal."
    if betting.broken:
        return "A seat is back in that the betting went past. Fold it again, or undo."
    if betting.closed:
        return "This hand's betting is over."
    return None if betting.turn else f"Waiting for the {_STREETS[betting.street]}."


def choices(turn: Turn) -> str:
    bet = "raise to" if turn.raising else "bet"
    amounts = " and ".join(f"{n:,}" for n in dict.fromkeys((turn.least, turn.most)) if n)
    amounts = "between " * (turn.least != turn.most) + amounts
    can = ["fold", f"call {turn.call:,}"] if turn.call else ["check"]
    *first, last = can + [f"{bet} {amounts}"] * bool(amounts)
    return f"Seat {turn.seat} can {', '.join(first)}{' or ' * bool(first)}{last}."


def _change(hand: Hand, command: Command) -> tuple[Ledger, str]:
    ledger, change = hand.ledger, Change(cast("Any", command.verb), command.number, command.chips)
    ledger = replace(ledger, unentered=0, lost_track=ledger.lost_track and change.verb != "stack")
    if is_open(hand):
        ledger = replace(ledger, terms=changed(ledger.terms, change))
    else:
        ledger = replace(ledger, changes=(*ledger.changes, change))
    if len(ledger.changes) > MOST_CHANGES:
        raise RefusedError(f"{MOST_CHANGES} changes are waiting already. Deal the next hand first.")
    if change.verb == "rebuy" and not ledger.secret:
        stacks = dict(reduce(changed, ledger.changes, ledger.terms).stacks)
        if stacks[change.seat] > MOST_CHIPS:
            raise RefusedError(f"A stack can be {MOST_CHIPS:,} chips at most. Give fewer.")
    return ledger, f"{_changed(change)}{'' if is_open(hand) else ', from the next hand'}"


def _changed(change: Change) -> str:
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


def _act(hand: Hand, command: Command, now: float) -> tuple[Ledger, str]:
    if why := obstacle(hand):
        raise RefusedError(why)
    ledger, betting = hand.ledger, cast("Course", course(hand))
    turn = cast("Turn", betting.turn)
    if command.number != turn.seat:
        raise RefusedError(f"It is not seat {command.number}'s turn. {choices(turn)}")
    if len(ledger.acts) >= MOST_ACTS:
        raise RefusedError(f"A hand can have {MOST_ACTS} actions at most. This one is incomplete.")
    act = Act(now, turn.seat, cast("Any", command.verb), *command.chips)
    if command.verb == "all-in":
        act = _all_in(ledger, betting, turn, now)
    if not rules.is_legal(act, turn):
        what = f"make it {act.to:,}" if act.verb == "bet" else act.verb
        raise RefusedError(f"Seat {turn.seat} can't {what}. {choices(turn)}")
    ledger = replace(ledger, acts=(*ledger.acts, act), seats=dealt_in(hand), unentered=0)
    after = rules.follow(ledger.terms, ledger.acts, deal_of(replace(hand, ledger=ledger)))
    all_in = _no_decisions_left(ledger, after)
    return replace(
        ledger, all_in=all_in
    ), f"seat {act.seat} {told(after.moves[len(betting.moves)])}"


def _all_in(ledger: Ledger, betting: Course, turn: Turn, now: float) -> Act:
    """With every rival all in already, a call is the most that it can do."""
    mine = [move for move in betting.moves if move.seat == turn.seat]
    to = dict(ledger.terms.stacks)[turn.seat]
    to -= sum(move.chips for move in mine if move.street < betting.street)
    return Act(now, turn.seat, "bet", to) if turn.most else Act(now, turn.seat, "call")


def _no_decisions_left(ledger: Ledger, betting: Course) -> tuple[int, ...]:
    totals, stacks = pots.staked(betting.moves, closed=False), dict(ledger.terms.stacks)
    empty = tuple(seat for seat in betting.order if totals[seat] == stacks[seat])
    folded = {move.seat for move in betting.moves if move.verb == "fold"}
    called = betting.closed and empty and len(betting.order) - len(folded) > 1
    return tuple(seat for seat in betting.order if seat not in folded) if called else empty
