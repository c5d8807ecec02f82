"""Takes an event, and gives the hand's new state and its reasons. docs/hand.md draws it.

The felt follows the cards. Whenever it changes, or a wait runs out, each rule in turn brings its
own part of the hand into line with it. Reasons never name a card, so they are safe to log.
"""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from equity import Game
from table.commands import Command
from table.events import Order, Sight
from table.hand import board, corrections, deal, ending, folds, holes
from table.hand.felt import Felt
from table.hand.state import Hand, NamedGame
from table.settings import Timing


class AllIn(NamedTuple):
    """The betting says that these seats have no more decisions to make."""

    at: float
    seats: tuple[int, ...]


class Undo(NamedTuple):
    """The host takes back a correction, before which the hand stood like this."""

    at: float
    command: Command
    before: Hand


@dataclass(frozen=True)
class Tracker:
    """The hand, with what the rules need to go on following it."""

    muck_reader: bool
    felt: Felt
    hand: Hand
    game: NamedGame  # This is the next hand's.
    now: float = 0.0
    wake_at: float = -inf  # Time alone can change nothing before then.
    # A deal is known only some cards in, and by then those may have disturbed the old hand.
    past: tuple[tuple[float, Hand], ...] = ()

    @classmethod
    def new(cls, seats: int, muck_reader: bool, timing: Timing, game: Game) -> "Tracker":
        return cls(muck_reader, Felt(timing), Hand.empty(seats, game), game)

    def settled(self, reasons: list[str]) -> Hand:
        """The hand as it would be recorded if it ended now."""
        return ending.settled(self.hand, self.muck_reader, self.felt.timing, reasons)

    def on_screen(self, reasons: list[str]) -> Hand:
        """Once everything has been swept up, the result stands."""
        hand = self.hand
        swept = hand.over or None not in (hand.board_cleared_at, hand.table_cleared_at)
        return self.settled(reasons) if swept else hand

    @property
    def between_deals(self) -> bool:
        hand = self.hand
        ended = hand.board_cleared_at is not None or hand.decided_at is not None
        return hand.deck is None or (ended and hand.table_cleared_at is not None)

    def renumbered(self, number: int) -> "Tracker":
        return replace(self, hand=replace(self.hand, number=number), past=())

    def restarted(self) -> "Tracker":
        felt = Felt.recalled(self.felt.timing, self.felt.rests)
        return replace(self, felt=felt, wake_at=-inf, past=())

    def playing(self, game: Game, timing: Timing) -> "Tracker":
        """The game starts with the next hand, or at once if only one seat has had stray cards."""
        state = replace(self, felt=replace(self.felt, timing=timing), game=game, wake_at=-inf)
        hand, dealt_in = self.hand, [seat for seat in self.hand.seats if seat.dealt_in]
        if len(dealt_in) > 1 or hand.board or hand.typed_faces:
            return state
        return replace(state, hand=hand.of_game(game), past=())


class Decision(NamedTuple):
    state: Tracker  # This is the same object if nothing has happened.
    reasons: list[str]
    ended: Hand | None = None  # This step finished that hand,
    last_reasons: tuple[str, ...] = ()  # and settled it for these reasons.
    answer: str = ""  # A command is told what came of it.


def step(state: Tracker, event: Sight | Order | AllIn | Undo) -> Decision:
    """Raises a RefusedError for an order that makes no sense."""
    felt = state.felt.after(event) if isinstance(event, Sight) else state.felt
    if felt is state.felt:
        if isinstance(event, Sight) and event.at < state.wake_at:
            return Decision(state, [])
        felt = replace(felt, ended=()) if felt.ended else felt
    if (most := max(state.hand.game.hole_cards, state.game.hole_cards)) != felt.hole_cards:
        felt = replace(felt, hole_cards=most)
    # A miss that has proved true is dated back, but waits only run forwards.
    state = replace(state, felt=felt, now=max(state.now, event.at))
    reasons: list[str] = []
    last: list[str] = []
    old, answer = None, ""
    if isinstance(event, AllIn):
        state = replace(state, hand=replace(state.hand, all_in=event.seats), past=())
    elif not isinstance(event, Sight):
        state, old, answer = _correct(state, event)
        (last if old else reasons).append(answer)

    hand, felt, now = state.hand, state.felt, state.now
    if hand.deck is None:
        hand = deal.first_card(hand, felt, now, reasons)
        state = state if hand.deck is None else replace(state, past=())
    hand = ending.follow(hand, felt, now, state.muck_reader, reasons)
    hand = holes.follow(hand, felt, now, reasons)
    if not old and (dealt := deal.next_hand(hand, state.game, felt, now, afresh := list[str]())):
        (hand, felt), reasons = dealt, afresh
        old = next((was for until, was in state.past if until > hand.began_at), state.hand)
        state = replace(state, hand=hand, past=())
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
        wake_at = -inf  # One rule's decision may bear on an earlier rule.
    state = Tracker(state.muck_reader, felt, hand, state.game, now, wake_at, past)
    if not old or old.deck is None:
        return Decision(state, reasons, answer=answer)
    return Decision(state, reasons, replace(state, hand=old).settled(last), tuple(last), answer)


def _correct(state: Tracker, event: Order | Undo) -> tuple[Tracker, Hand | None, str]:
    """Also returns the hand that the command ends, and the reason."""
    hand, felt, old, command = state.hand, state.felt, None, event.command
    if isinstance(event, Order):
        corrections.check(hand, command)
    if isinstance(event, Undo):
        hand, felt = corrections.undo(hand, felt, command, event.before)
        what = f"{command.verb} undone"
    elif command.verb in ("next", "misdeal"):
        old = replace(hand, misdeal=command.verb == "misdeal")
        # Other cards that lie at the seats are a deal which the table had not noticed.
        spent = [r for r in felt.rests if old.misdeal or r.card in old.cards or not r.spot.seat]
        hand, felt = Hand.empty(len(old.seats), state.game, old.number + 1), felt.retire(spent)
        what = f"hand {old.number} is {'a misdeal' if old.misdeal else 'over'}"
    else:
        if command.verb == "reveal":
            hand = state.on_screen([])  # Otherwise it would show a hand that has folded.
        hand, what = corrections.obey(hand, command, state.now, state.muck_reader)
    return replace(state, hand=hand, felt=felt, past=()), old, f"{what}: the host said so"


def _wake_at(hand: Hand, felt: Felt, now: float, muck_reader: bool) -> float:
    times = [ending.over_at(hand, muck_reader, felt.timing)]
    waits = felt.timing.moment_s, felt.timing.sweep_s
    times += [r.since + wait for r in felt.rests if r.spot.seat and not r.firm for wait in waits]
    for seat in hand.seats:
        times += folds.fold_at(seat, felt), holes.unread_at(hand, seat, felt)
    return min((at for at in times if at is not None and at > now), default=inf)
