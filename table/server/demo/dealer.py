"""The demo's dealer. It follows the table's own betting, as a dealer follows the players."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from table.betting import bets
from table.betting.rules import Course
from table.cards import seat_spots
from table.commands import Command
from table.seated_bots import UNREAD_S
from table.server.demo.seats import Seats
from table.sim.dealer import Dealer
from table.sim.moves import Lift, Move
from table.table import Table

TURN_S = 30  # A visitor has this long to act.
_PATIENCE_S = {"visitor": TURN_S, "bot": UNREAD_S + 10, "nobody": 1, "the dealer": 1}
_CARD_S, _LOOK_S, _CLEAR_S, _STREET_S = 0.25, 0.2, 1.5, 3.0
_WON_S, _SHOWDOWN_S = 3.0, 6.0  # The result stays on the felt this long.
_READ_S = 15  # A card that the table has not read by then spoils the hand.


class _SpoiltError(Exception):
    """The hand can't be played on."""


class DemoDealer:
    def __init__(
        self, table: Table, seats: Seats, cards: Dealer, send: Callable[[list[Move]], None]
    ) -> None:
        self._table, self._seats, self.cards, self._send = table, seats, cards, send
        self._playing = self._spoilt = False
        self._ticked, self._wake_at = asyncio.Event(), 0.0

    async def run(self) -> None:
        while True:
            with suppress(_SpoiltError):
                await self._hand()

    def tick(self) -> None:
        """It goes by the table's clock, which each reading moves on."""
        self._seats.keep_visitors_cards_private()
        if self._playing and (self._spoilt or self._table.now >= self._wake_at):
            self._ticked.set()

    def switch(self, playing: bool) -> None:
        self._playing = playing
        self._seats.rest(not playing)
        if playing:
            self._seats.open()

    def give_way(self) -> None:
        """Someone else has the cards. They get a table with no betting, as under --manual."""
        if not self._playing:
            self._spoilt = True
            self._seats.stop_the_betting()

    def start_afresh(self, cards: Dealer) -> None:
        self.cards, self._spoilt = cards, True

    def make(self, move: Move) -> None:
        self.cards.watch(move)
        self._send([move])

    async def _hand(self) -> None:
        with suppress(_SpoiltError):
            await self._wait(0)
        if self._table.state.cards.hand.deck and not self._table.state.has_a_result:
            self._seats.say(Command("misdeal"))
        self.make(Lift(None))
        await self._wait(_CLEAR_S)
        self.cards.sitting_out = await self._seats.fill()
        if self._table.settings.table.seats - len(self.cards.sitting_out) < 2:
            return  # A tournament has been won, and waits for its host.
        await self._wait(0)  # It may have been paused meanwhile.
        self._seats.rest(False)
        last = self._table.state.notes.began_at
        while self.cards.is_pitching:
            await self._deal_a_card()
        await self._until(lambda: self._table.state.notes.began_at not in (None, last))
        await self._wait(_STREET_S / 2)
        await self._play(self._table.state.notes.began_at)

    async def _play(self, began_at: float | None) -> None:
        while (state := self._table.state).notes.began_at == began_at:
            betting = bets.course(state.ledger, state.deal)
            self._muck()
            if len(state.deal.live) < 2 or state.deal.awarded:
                return await self._wait(_WON_S)
            if betting and betting.turn:
                await self._wait_for_a_move(betting)
            elif state.countdown.left is not None:
                await self._wait(_LOOK_S)
            elif state.deal.street < state.deal.last_street:
                await self._wait(_STREET_S / 3 if betting and not betting.closed else _STREET_S)
                await self._deal_a_street(state.deal.street + 1)
            else:
                await self._wait(_STREET_S / 3 if betting else _STREET_S)
                if not self._table.state.cards.hand.revealed:
                    self._seats.say(Command("reveal"))
                return await self._wait(_SHOWDOWN_S)
        return None

    async def _wait_for_a_move(self, betting: Course) -> None:
        assert betting.turn
        seat, who = betting.turn.seat, self._seats.who_plays(betting.turn.seat)
        for _ in range(round(_PATIENCE_S[who] / _LOOK_S)):
            await self._wait(_LOOK_S)
            if bets.course((state := self._table.state).ledger, state.deal) != betting:
                self._seats.has_acted(seat)
                return
            if self._seats.who_plays(seat) != who:
                return
        self._seats.has_missed_a_turn(seat)
        folds = betting.turn.call and who != "the dealer"
        if not self._seats.say(Command("fold" if folds else "call", seat)):
            raise _SpoiltError

    async def _deal_a_street(self, street: int) -> None:
        self._seats.rest(True)  # In a draw, the first to act must wait for the last to draw.
        while self.cards.street < street:
            await self._deal_a_card()
        await self._until(lambda: self._table.state.deal.street >= street)
        await self._wait(_STREET_S if self.cards.game.draws else 0)
        self._seats.rest(False)

    async def _deal_a_card(self) -> None:
        if (move := self.cards.next_card()) == Lift(None):
            raise _SpoiltError
        self.make(move)
        await self._wait(_CARD_S)

    def _muck(self) -> None:
        for seat in self._table.state.deal.out:
            for spot in self.cards.occupied.intersection(seat_spots(seat)):
                self.make(Lift(spot))

    async def _until(self, condition: Callable[[], bool]) -> None:
        for _ in range(round(_READ_S / _LOOK_S)):
            if condition():
                return
            await self._wait(_LOOK_S)
        raise _SpoiltError

    async def _wait(self, seconds: float) -> None:
        """It waits for as long as it is paused too."""
        self._wake_at = self._table.now + seconds
        self._ticked.clear()
        await self._ticked.wait()
        if self._spoilt:
            self._spoilt = False
            raise _SpoiltError
