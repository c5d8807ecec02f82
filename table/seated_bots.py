"""Bots in real seats: when one is due to act, what it is told, and what the room is told of it.

It waits for nothing itself. The daemon asks a bot on a thread, and a script asks it at once.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from table import player_orders
from table.betting import bets
from table.betting.turns import Way
from table.bots import Situation, roster, tendencies
from table.bots.asking import Answer, ask, passing
from table.bots.tendencies import Tendencies
from table.cards import UNKNOWN
from table.commands import Command
from table.errors import RefusedError
from table.events import Explained
from table.secrecy import View, visible
from table.secrecy.bots import BotViewer, bot_seats
from table.state import State
from table.table import Table
from table.wording import listed

THINK_S = 1.0  # The room has time to take in the move before.
GUESS_S = 8.0  # A player who is only holding their cards has time to put them down.
UNDO_S = 10.0  # The host may be undoing more than the bot's move.
SECOND_BOARD_S = 10.0  # If it has not come by then, it is being dealt after the first.
HINT_S, UNREAD_S = 12.0, 40.0  # After these, it asks for its cards, and then does without.


class _Turn(NamedTuple):
    seat: int
    id: str
    way: Way
    began_at: float | None

    @property
    def key(self) -> object:
        """The question stands for as long as this does."""
        return self.seat, self.id, self.began_at, self.way.betting.moves


class Question(NamedTuple):
    turn: _Turn
    bot: str
    now: Situation
    fault: str = ""

    def ask(self) -> Answer:
        """This may take five seconds, and touches nothing of the table's."""
        if self.fault:
            return passing(self.now, self.fault)
        return ask(lambda now: roster.named(self.bot)(now), self.now)  # Finding it may fail too.


class SeatedBots:
    def __init__(self, table: Table, match: str) -> None:
        """`match` seeds the bots' chances."""
        self._table, self.match = table, match
        self.bots: Mapping[int, str] = {}  # The key is the player's id.
        self.resting: frozenset[int] = frozenset()  # These players do nothing, and say nothing.
        self.wake_at = inf
        self._state: State | None = None
        self._turn: _Turn | None = None
        self._since, self._faults = 0.0, dict[int, str]()
        self._tendencies, self._counted = dict[int, Tendencies](), 0.0

    def due(self) -> Question | None:
        """Call it whenever the table has changed, or time has passed."""
        table, seats = self._table, self._seats()
        if not (seats or table.status.of_bots):
            return None
        turn, hints, self.wake_at = self._follow(seats), list[str](), inf
        question = None
        if turn and not table.status.warming_up:
            question, hints = self._question(turn, seats[turn.seat])
        said = (*self._lacks(seats), *hints, *filter(None, map(self._faults.get, seats.values())))
        if said != table.status.of_bots:
            table.status = replace(table.status, of_bots=said)
        return question

    def answer(self, question: Question, answer: Answer) -> None:
        """An answer is dropped if the hand has moved on without it."""
        table, seats, (verb, to, reason) = self._table, self._seats(), answer.action
        if not (turn := self._follow(seats)) or turn.key != question.turn.key:
            return
        player, name = seats[turn.seat], table.state.seating[turn.seat].name
        self._faults.pop(player, None)
        if answer.fault:
            self._faults[player] = f"{name} {answer.fault}, and so {verb}ed."
            table.note(self._faults[player])
        if reason:
            made = "raise" if verb == "bet" and turn.way.turn.raising else verb
            table.append(Explained(table.now, turn.seat, len(question.now.moves), made, reason))
        self._since = table.now  # If it is refused, it is not asked again at once.
        with suppress(RefusedError):
            table.command(Command(verb, turn.seat, chips=(to,) if to else (), by="player"))

    def welcome(self, name: str, seat: int) -> str:
        """Answers the command that has seated it."""
        recorded = self._table.state.ledger.latest_terms.blinds
        needs = "" if recorded else ". It needs the bets to be recorded, so set the blinds"
        return f"{name} sits in seat {seat}, and plays the next hand that it is dealt{needs}"

    def _seats(self) -> dict[int, int]:
        """Gives the player of each seat that has a bot."""
        seating = self._table.state.seating.items() if self.bots else ()
        return {n: p.id for n, p in seating if p.id in self.bots and p.id not in self.resting}

    def _follow(self, seats: Mapping[int, int]) -> _Turn | None:
        if (state := self._table.state) is not self._state:
            self._remember(state)
            old, self._state, self._turn = self._turn, state, _bots_turn(state)
            if self._turn and not (old and old.key == self._turn.key):
                self._since = self._table.now
        return self._turn if self._turn and self._turn.seat in seats else None

    def _question(self, turn: _Turn, player: int) -> tuple[Question | None, list[str]]:
        state, waited = self._table.state, self._table.now - self._since
        names, wait, hints = state.record.names, THINK_S, []
        if state.cards.hand.people and (guessed := player_orders.guessed_folds(state, turn.way)):
            who = f"{listed([names[n] for n in guessed])} {'have' if guessed[1:] else 'has'}"
            wait, hints = GUESS_S, [f"{names[turn.seat]} is about to act, as if {who} folded."]
        if state.receipts and state.receipts[-1].command == "undo":
            wait = UNDO_S
        if waited < wait:
            self.wake_at = self._since + wait
            return None, hints
        now, lacking = self._situation(turn)
        if now.board and now.second_board == () and waited < SECOND_BOARD_S:
            self.wake_at = self._since + SECOND_BOARD_S
            return None, []
        if lacking and waited < UNREAD_S:
            self.wake_at = self._since + (HINT_S if waited < HINT_S else UNREAD_S)
            hint = (
                f"{names[turn.seat]} can't read {lacking}. Lay one card on each spot, and no more."
            )
            return None, [hint] if waited >= HINT_S else []
        return Question(turn, self.bots[player], now, lacking and f"could not read {lacking}"), []

    def _situation(self, turn: _Turn) -> tuple[Situation, str]:
        """Says too which cards it lacks, if any. It takes them only from what the bot may see."""
        hand, betting = visible(self._table.state.record, BotViewer(turn.id)), turn.way.betting
        terms = self._table.state.ledger.terms
        assert terms.blinds
        own = next(seat for seat in hand.seats if seat.seat == turn.seat)
        size = [*hand.rules.streets][betting.street] if hand.rules.board_cards else 0
        board, *second = hand.boards_at(size)
        stacks, who = dict(terms.stacks), {seat.seat: seat.who for seat in hand.seats}
        now = Situation(
            cards=own.cards,
            board=board,
            seat=turn.seat,
            stacks={seat: stacks[seat] for seat in betting.order},
            moves=betting.moves,
            street=betting.street,
            call=turn.way.turn.call,
            least=turn.way.turn.least,
            most=turn.way.turn.most,
            blinds=terms.blinds,
            limit=terms.limit or turn.way.deal.limit,
            names=hand.names,
            tendencies={n: self._tendencies.get(who[n], Tendencies()) for n in who},
            match=self.match,
            hand=hand.number,
            game=hand.game,
            second_board=second[0] if second else None,
        )
        if len(own.cards) < hand.hand_size(own):
            return now, "its cards"
        boards = board, *filter(None, second)
        unread = any(len(each) < size or UNKNOWN in each for each in boards)
        return now, "the board" if unread else ""

    def _remember(self, state: State) -> None:
        if not state.previous or state.previous.began_at == self._counted:
            return
        hand, self._counted = visible(state.previous, View.ROOM), state.previous.began_at
        if (betting := hand.bets) and betting.terms.blinds and betting.closed:
            who = {n: -n for n in betting.order} | {seat.seat: seat.who for seat in hand.seats}
            before = {n: self._tendencies.get(who[n], Tendencies()) for n in betting.order}
            after = tendencies.after(before, betting.moves, betting.terms.blinds[1])
            self._tendencies |= {who[n]: seen for n, seen in after.items()}

    def _lacks(self, seats: Mapping[int, int]) -> Iterator[str]:
        state = self._table.state
        ledger, names = state.ledger, {n: state.seating[n].name for n in sorted(seats)}
        if names and not ledger.next_terms.blinds:
            need = "need" if len(names) > 1 else "needs"
            who = listed([*names.values()])
            yield f"{who} {need} the bets to be recorded. The host can start that under Bets."
        elif names and ledger.terms.blinds and not (ledger.secret or state.has_a_result):
            short = (n for n in bets.short_of_chips(ledger, state.deal) if n in names)
            yield from (f"{names[n]} has no chips. The host can give it some." for n in short)


def _bots_turn(state: State) -> _Turn | None:
    """Unlike a person, a bot supposes nothing: no street, seat or card that has not been read."""
    for seat, id in bot_seats(state.notes.privacy.phones).items():
        cards = state.cards.on_screen[0].seats[seat - 1]
        if not (cards.dealt_in and cards.live) or state.has_a_result:
            continue
        way = player_orders.way_to_act(state, seat)
        if way and way.deal.seats == state.deal.seats and way.betting.street <= state.deal.street:
            return _Turn(seat, id, way, state.notes.began_at)
    return None
