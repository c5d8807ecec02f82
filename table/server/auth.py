"""Who a visitor is. An address proves nothing, so only the key is asked for."""

import asyncio
import hmac
from collections.abc import Callable, Mapping
from typing import TypeAlias

from table.secrecy import Phone, View
from table.server import limits
from table.storage import phones
from table.storage.link_keys import Role

WRONG_KEY = "That key is wrong, or has been replaced. Ask the host for a new link."

# The host and the dealer are at the table, and so see only the room.
_VIEWS = {Role.LIVE: View.LIVE, Role.DELAYED: View.DELAYED}

Holder: TypeAlias = Role | Phone  # It is what a key makes of a visitor.


class Auth:
    def __init__(
        self,
        open_view: View,
        keys: Mapping[Role, str],
        code: str | None = None,
        screen_key: str = "",
    ) -> None:
        """The code claims the table, once. So does the key of the screen that may show it."""
        self.keys, self.code, self.screen_key = dict(keys), code, screen_key
        self.on_replace: list[Callable[[Role], None]] = []
        self.on_end: list[Callable[[Phone], None]] = []
        self._phones: set[Phone] = set()
        self.open_view = open_view
        self.on_open_view: Callable[[], None] = lambda: None
        self._guesses = limits.Allowance(limits.WRONG_KEYS)
        self._codes = limits.Allowance(limits.CODES)
        self._all_codes = limits.Allowance(limits.ALL_CODES)

    def role(self, key: object) -> Holder | None:
        if fitting := [role for role, ours in self.keys.items() if _fits(key, ours)]:
            return fitting[0]
        phone = Phone(phones.id_of(key)) if isinstance(key, str) else None
        return phone if phone in self._phones else None

    def view(self, role: Holder | None) -> View:
        """A phone's own cards are not part of any view."""
        if isinstance(role, Phone):
            return View.ROOM
        return _VIEWS.get(role, View.ROOM) if role else self.open_view

    def set_open_view(self, view: View) -> None:
        if view is not self.open_view:
            self.open_view = view
            self.on_open_view()

    def is_screen(self, key: str) -> bool:
        return bool(key) and _fits(key, self.screen_key)

    def may_try_a_code(self, address: str) -> bool:
        """Asked before the code is looked at, since a guesser need not wait for a slow refusal."""
        return self._codes.allow(address) and self._all_codes.allow(None)

    def redeem_code(self, code: str) -> bool:
        if taken := self.code is not None and (_fits(code, self.code) or self.is_screen(code)):
            self.code = None
        return taken

    def set_keys(self, keys: Mapping[Role, str]) -> None:
        for role in [role for role in keys if keys[role] != self.keys[role]]:
            self.keys[role] = keys[role]
            for tell in self.on_replace:
                tell(role)

    def set_phones(self, now: set[Phone]) -> None:
        ended, self._phones = self._phones - now, now
        for phone in ended:
            for tell in self.on_end:
                tell(phone)

    async def slow_down(self, address: str) -> None:
        """Follows a wrong guess. A right key never waits, so nobody can lock the host out."""
        if not self._guesses.allow(address):
            await asyncio.sleep(limits.WRONG_KEY_PAUSE_S)


def _fits(key: object, ours: str) -> bool:
    return isinstance(key, str) and key.isascii() and hmac.compare_digest(key, ours)
