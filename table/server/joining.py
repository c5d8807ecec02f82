"""How a phone joins: it asks for a seat, and changes nothing until the host confirms it."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from table.errors import MissingError, RefusedError, UserError
from table.secrecy import Phone
from table.server import limits
from table.server.auth import Auth
from table.server.persistence import Persistence
from table.storage import phones, players
from table.table import Table
from table.views import Shape

_NUMBERS = range(100, 1000)


class PhoneRequest(Shape):
    number: int
    """The phone shows it, so that the host can tell whose this is."""
    seat: int
    name: str
    replaces_phone: bool
    """That player has another phone, which would be ended."""
    replaces_player: str | None
    """Someone else is in that seat, and would get up."""


class _Asked(NamedTuple):
    number: int
    seat: int
    name: str
    address: str
    at: float


class Joining:
    def __init__(
        self, table: Table, persistence: Persistence, auth: Auth, clock: Callable[[], float]
    ) -> None:
        self._table, self._persistence, self._auth, self._clock = table, persistence, auth, clock
        self._asked: dict[Phone, _Asked] = {}
        self._allowance = limits.Allowance(limits.JOINS, clock)
        self.seating_lock = asyncio.Lock()  # The demo must not give a phone's seat to a bot.
        self.needs_no_host: Callable[[PhoneRequest], bool] = lambda _: False
        auth.on_end.append(table.snapshots.forget)

    @property
    def requests(self) -> dict[Phone, PhoneRequest]:
        return {phone: self._described(phone, asked) for phone, asked in self._asked.items()}

    def player(self, phone: Phone) -> int | None:
        """Gives the id of the player whose phone it has been confirmed to be."""
        joined = self._persistence.stored.phones
        return next((player for player in joined if joined[player] == phone.id), None)

    async def ask(self, phone: Phone, seat: int, name: str | None, address: str) -> None:
        """With no name, it asks to be whoever sits there. An earlier request is dropped."""
        stored, seats = self._persistence.stored, self._table.settings.table.seats
        if not 1 <= seat <= seats:
            raise UserError(f"There is no seat {seat}. Choose one from 1 to {seats}.")
        if name is None and seat not in stored.seated:
            raise UserError(f"Seat {seat} has no name yet. Type yours.")
        players.check_name(name := stored.seated[seat].name if name is None else name.strip())
        if (player := players.among(stored.names, name)) and player.id in stored.bots:
            raise UserError(f"{player.name} is a bot. Type your own name.")
        others = [asked for each, asked in self._asked.items() if each != phone]
        ours = sum(asked.address == address for asked in others)
        crowded = ours >= limits.WAITING_PHONES or len(others) >= limits.ALL_WAITING_PHONES
        if crowded or not self._allowance.allow(address):
            raise RefusedError("Too many phones are asking. Let the host answer, and try again.")
        # A changed request gets a new number, so that the host confirms only what they have read.
        free = sorted(set(_NUMBERS) - {asked.number for asked in self._asked.values()})
        number = free[secrets.randbelow(len(free))]
        self._asked[phone] = _Asked(number, seat, name, address, self._clock())
        if self.needs_no_host(self.requests[phone]):
            await self.confirm(number)
        self.refresh()

    async def confirm(self, number: int) -> None:
        phone, asked = self._find(number)
        async with self.seating_lock:
            await self._persistence.write(
                partial(phones.add, phone=phone.id, seat=asked.seat, name=asked.name)
            )
        self._drop(phone)

    def refuse(self, number: int) -> None:
        self._drop(self._find(number)[0])

    async def end(self, phone: Phone) -> None:
        if self.player(phone) is not None:
            await self._persistence.write(partial(phones.end, phone=phone.id))
        self._drop(phone)

    def expire(self) -> None:
        for phone, asked in list(self._asked.items()):
            if self._clock() - asked.at > limits.WAITING_PHONE_S:
                self._drop(phone)

    def refresh(self) -> None:
        """Tells the keys and the TV of the phones as they now stand."""
        joined = map(Phone, self._persistence.stored.phones.values())
        self._auth.set_phones({*joined, *self._asked})
        asking = tuple(dict.fromkeys(map(_sentence, self.requests.values())))
        self._table.status = replace(self._table.status, asking=asking)

    def _find(self, number: int) -> tuple[Phone, _Asked]:
        for phone, asked in self._asked.items():
            if asked.number == number:
                return phone, asked
        raise MissingError(f"Phone {number} is no longer asking. Have it scan the TV again.")

    def _drop(self, phone: Phone) -> None:
        self._asked.pop(phone, None)
        self.refresh()

    def _described(self, phone: Phone, asked: _Asked) -> PhoneRequest:
        stored = self._persistence.stored
        player, there = players.among(stored.names, asked.name), stored.seated.get(asked.seat)
        return PhoneRequest(
            number=asked.number,
            seat=asked.seat,
            name=player.name if player else asked.name,
            replaces_phone=bool(player and stored.phones.get(player.id, phone.id) != phone.id),
            replaces_player=there.name if there and there != player else None,
        )


def _sentence(request: PhoneRequest) -> str:
    """A name that the host has not confirmed stays off the TV."""
    if request.replaces_phone or request.replaces_player:
        whose = request.name if request.replaces_phone else request.replaces_player
        which = "A second" if request.replaces_phone else "A"
        return f"{which} phone asks for {whose}'s seat. Nothing changes until the host confirms it."
    return f"A phone asks for seat {request.seat}."
