"""Who sits in the demo's game: bots, until a visitor asks for a seat."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Literal

from table.commands import Command
from table.errors import RefusedError
from table.secrecy import Phone, View
from table.secrecy.bots import is_a_bot
from table.server.joining import PhoneRequest
from table.server.services import Services
from table.storage import bots
from table.theory import stern

BLINDS, BUY_IN = (1, 2), 200
_MOST_MISSED = 2  # A visitor who misses this many turns running has gone.


class Seats:
    def __init__(self, services: Services) -> None:
        self._services, self._table = services, services.table
        self._open_view = services.auth.open_view
        self._ours: set[int] = set()  # These players are the bots that were in the game,
        self._visitors: set[int] = set()  # and these the people.
        self._missed = Counter[int]()
        self._on, self._private_until = False, -1
        services.joining.needs_no_host = self._is_free

    def open(self) -> None:
        self._on = True

    async def fill(self) -> frozenset[int]:
        """Readies the seats, the chips and the blinds. Returns the seats that have no chips."""
        seats = range(1, self._table.settings.table.seats + 1)
        async with self._services.joining.seating_lock:
            for seat in seats:
                await self._fill(seat)
        self._ours = set(self._services.persistence.stored.bots)
        if not self._table.state.ledger.next_terms.blinds:
            self.say(Command("blinds", chips=BLINDS))
        return frozenset(seat for seat in seats if not self._has_chips(seat))

    async def _fill(self, seat: int) -> None:
        persistence = self._services.persistence
        gone, stored = self._has_gone(seat), persistence.stored
        if gone and (phone := stored.phones.get(stored.seated[seat].id)):
            # With the phone ended, its name is free to sit down again with no host.
            await self._services.joining.end(Phone(phone))
        if gone or seat not in persistence.stored.seated:
            # Stern sees many flops, so that most hands have odds to show.
            with_stern = seat % 2 == 0 and stern.is_for(self._table.state.cards.game)
            bot = "stern" if with_stern else "house"
            await persistence.write(partial(bots.seat, number=seat, bot=bot))

    def rest(self, resting: bool) -> None:
        """A bot that the host has seated on a paused table plays on, as it would at a real one."""
        self._services.bots.resting = frozenset(self._ours if resting else ())

    def stop_the_betting(self) -> None:
        if self._on:
            self._on = False
            self.say(Command("blinds"))

    def who_plays(self, seat: int) -> Literal["bot", "visitor", "nobody", "the dealer"]:
        """Nobody plays a hand whose player has left it. The dealer plays for one with no phone."""
        state = self._table.state
        if id := dict(state.notes.privacy.phones).get(seat):
            return "bot" if is_a_bot(id) else "visitor"
        has_left = seat in state.phone_seats or state.ledger.who_plays(seat) in self._visitors
        return "nobody" if has_left else "the dealer"

    def has_acted(self, seat: int) -> None:
        del self._missed[seat]

    def has_missed_a_turn(self, seat: int) -> None:
        self._missed[seat] += self.who_plays(seat) == "visitor"

    def keep_visitors_cards_private(self) -> None:
        """Until the end of their last hand, the cards go to their phones, and not to the TV."""
        state, auth = self._table.state, self._services.auth
        if self._on:
            self._note_the_visitors()
        ids = (*state.phone_seats.values(), *dict(state.notes.privacy.phones).values())
        if self._visitors and not all(map(is_a_bot, ids)):
            self._private_until = state.cards.hand.number
        auth.set_open_view(
            View.ROOM if state.cards.hand.number <= self._private_until else self._open_view
        )

    def _note_the_visitors(self) -> None:
        table, stored = self._table, self._services.persistence.stored
        seated = {player.id for player in stored.seated.values()}
        if new := seated.intersection(stored.phones) - self._visitors:
            self._visitors |= new
            table.configure(table.settings.with_table(cards_to_phones=True))

    def _is_free(self, request: PhoneRequest) -> bool:
        stored = self._services.persistence.stored
        there = stored.seated.get(request.seat)
        taken = there and there.id not in stored.bots and request.replaces_player
        return self._on and not (taken or request.replaces_phone)

    def _has_gone(self, seat: int) -> bool:
        stored = self._services.persistence.stored
        player = stored.seated.get(seat)
        if not player or player.id not in self._visitors:
            return False
        if gone := player.id not in stored.phones or self._missed[seat] >= _MOST_MISSED:
            del self._missed[seat]
        return gone

    def _has_chips(self, seat: int) -> bool:
        """Anyone who has none buys in again, unless a tournament forbids it."""
        state = self._table.state
        who = state.ledger.who_sits(seat)
        now = state.accounts.balance(who)
        if now.stack > 0 and not now.needs_a_count:
            return True
        if now.stack <= 0 and state.accounts.tournament:
            return False
        verb: Literal["stack", "rebuy"] = "stack" if now.needs_a_count else "rebuy"
        return self.say(Command(verb, seat, chips=(now.stack if now.stack > 0 else BUY_IN,)))

    def say(self, command: Command) -> bool:
        """Gives a command as the host would. Says whether it was obeyed."""
        with suppress(RefusedError):
            self._table.command(command)
            return True
        return False
