"""Sights and commands in; a new state and its reasons out. docs/hand.md draws it.

The felt follows the cards. Whenever it changes, or a wait runs out, each rule in turn brings its
own part of the hand into line with it. Reasons never name a card, so they are safe to log.
"""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from table.betting.ledger import Ledger
from table.commands import Command
from table.hand import board, corrections, deal, ending, folds, holes
from table.hand.corrections import Done
from table.hand.felt import Felt, Sight
from table.hand.pieces import HOLDEM, Game, Timing
from table.hand.state import Hand

_UNDO_DEPTH = 20


class Order(NamedTuple):
    at: float
    command: Command
    entry: tuple[Ledger, str] | None = None  # what the cashier made of it, if it is about chips


@dataclass(frozen=True)
class State:
    muck_reader: bool
    felt: Felt
    hand: Hand
    done: tuple[Done, ...] = ()  # the commands that can be undone
    now: float = 0.0
    wake_at: float = -inf  # when time alone may next change something
    # A deal is known only some cards in, and by then those may have disturbed the old hand.
    past: tuple[tuple[float, Hand], ...] = ()
    game: Game = HOLDEM  # of the next hand

    @classmethod
    def new(cls, seats: int, muck_reader: bool, timing: Timing, game: Game = HOLDEM) -> "State":
        return cls(muck_reader, Felt(timing), Hand.empty(seats, game), game=game)

    def settled(self, reasons: list[str]) -> Hand:
        """The hand as it would be recorded if it ended now."""
        return ending.settled(self.hand, self.muck_reader, self.felt.timing, reasons)

    @property
    def on_screen(self) -> Hand:
        """Once everything has been swept up, the result stands."""
        hand = self.hand
        swept = hand.over or None not in (hand.board_cleared_at, hand.table_cleared_at)
        return self.settled([]) if swept else hand

    @property
    def surely_over(self) -> bool:
        """With no muck reader and no board yet, everyone may only be holding their cards."""
        return self.hand.over and (self.muck_reader or self.hand.board_cleared_at is not None)

    @property
    def between_deals(self) -> bool:
        hand = self.hand
        ended = hand.board_cleared_at is not None or hand.decided_at is not None
        return hand.deck is None or (ended and hand.table_cleared_at is not None)

    def renumbered(self, number: int) -> "State":
        return replace(self, hand=replace(self.hand, number=number), past=())

    def with_ledger(self, ledger: Ledger) -> "State":
        return replace(self, hand=replace(self.hand, ledger=ledger))

    def retimed(self, timing: Timing) -> "State":
        return replace(self, felt=replace(self.felt, timing=timing), wake_at=-inf)

    def playing(self, game: Game) -> "State":
        """From the next hand, or at once if there are only stray cards at one seat."""
        hand, dealt_in = self.hand, [seat for seat in self.hand.seats if seat.dealt_in]
        if len(dealt_in) > 1 or hand.board or hand.typed_faces:
            return replace(self, game=game, wake_at=-inf)
        return replace(self, game=game, wake_at=-inf, hand=hand.of_game(game), past=())

    def refusal(self, command: Command) -> str | None:
        return corrections.refusal(self.hand, self.done, command)


class Step(NamedTuple):
    state: State  # the same object if nothing has happened
    reasons: list[str]
    ended: Hand | None = None  # the hand that this step finished
    last_reasons: tuple[str, ...] = ()  # and how that was settled
    answer: str = ""  # to a command


def step(state: State, event: Sight | Order) -> Step:
    felt = state.felt.after(event) if isinstance(event, Sight) else state.felt
    if felt is state.felt:
        if _refused(state, event) if isinstance(event, Order) else event.at < state.wake_at:
            return Step(state, [])
        felt = replace(felt, ended=())
    if (most := max(state.hand.game.hole_cards, state.game.hole_cards)) != felt.hole_cards:
        felt = replace(felt, hole_cards=most)
    # A miss that has proved true is dated back, but waits only run forwards.
    state = replace(state, felt=felt, now=max(state.now, event.at))
    reasons: list[str] = []
    last: list[str] = []
    old, answer = None, ""
    if isinstance(event, Order):
        state, old, answer = _obey(state, event)
        (last if old else reasons).append(answer)

    hand, felt, now = state.hand, state.felt, state.now
    if hand.deck is None:
        hand = deal.first_card(hand, felt, now, reasons)
        state = state if hand.deck is None else replace(state, done=(), past=())
    hand = ending.follow(hand, felt, now, state.muck_reader, reasons)
    hand = holes.follow(hand, felt, now, reasons)
    if not old and (dealt := deal.next_hand(hand, state.game, felt, now, afresh := list[str]())):
        (hand, felt), reasons = dealt, afresh
        old = next((was for until, was in state.past if until > hand.began_at), state.hand)
        hand, old = (replace(each, ledger=state.hand.ledger) for each in (hand, old))
        state = replace(state, hand=hand, done=(), past=())
    hand = holes.give_up_on_unread(hand, felt, now, reasons)
    hand = board.note_fouls(board.follow(hand, felt, reasons), felt, reasons)
    hand = folds.note_leaving(hand, felt, now)
    hand = folds.undo(hand, felt, now, reasons)
    if state.muck_reader:
        hand = folds.by_muck(hand, felt, reasons)
    else:
        hand = folds.by_absence(hand, felt, now, reasons)
    hand = board.find_rabbit(hand, felt.timing.moment_s, reasons)

    past, wake_at = state.past, _wake_at(hand, felt, now, state.muck_reader)
    if hand != state.hand:
        past = (*(p for p in past if now - p[0] < 2 * felt.deal_s), (now, state.hand))
    if reasons:
        wake_at = -inf  # one rule's decision may bear on an earlier rule
    state = State(state.muck_reader, felt, hand, state.done, now, wake_at, past, state.game)
    if not old or old.deck is None:
        return Step(state, reasons, answer=answer)
    return Step(state, reasons, replace(state, hand=old).settled(last), tuple(last), answer)


def _refused(state: State, order: Order) -> bool:
    return not order.entry and bool(state.refusal(order.command))


def _obey(state: State, order: Order) -> tuple[State, Hand | None, str]:
    """Also returns the hand that the command ends, and the reason."""
    hand, felt, old, command = state.hand, state.felt, None, order.command
    done = (*state.done, Done(command, hand))[-_UNDO_DEPTH:]
    if order.entry:
        ledger, what = order.entry
        return replace(state, hand=replace(hand, ledger=ledger), done=done, past=()), None, what
    if command.verb == "undo":
        done = state.done[:-1]
        hand, felt = corrections.undo(hand, felt, state.done[-1])
        what = f"{state.done[-1].command.verb} undone"
    elif command.verb in ("next", "misdeal"):
        old = replace(hand, misdeal=command.verb == "misdeal")
        # Other cards that lie at the seats are a deal which the table had not noticed.
        spent = [r for r in felt.rests if old.misdeal or r.card in old.cards or not r.spot.seat]
        hand, felt = Hand.empty(len(old.seats), state.game, old.number + 1), felt.retire(spent)
        what = f"hand {old.number} is {'a misdeal' if old.misdeal else 'over'}"
    else:
        hand = state.on_screen if command.verb == "reveal" else hand  # or it shows a folded hand
        hand, what = corrections.obey(hand, command, state.now, state.muck_reader)
    state = replace(state, hand=hand, felt=felt, done=done, past=())
    return state, old, f"{what}: the host said so"


def _wake_at(hand: Hand, felt: Felt, now: float, muck_reader: bool) -> float:
    times = [ending.over_at(hand, muck_reader, felt.timing)]
    waits = felt.timing.moment_s, felt.timing.sweep_s
    times += [r.since + wait for r in felt.rests if r.spot.seat and not r.firm for wait in waits]
    for seat in hand.seats:
        times += folds.fold_at(seat, felt), holes.unread_at(hand, seat, felt)
    return min((at for at in times if at is not None and at > now), default=inf)
