import hmac
from dataclasses import dataclass, field

from table.views import View

WRONG_KEY = "That key is wrong. Run 'pokertable links' on the table for the right link."


@dataclass(frozen=True)
class Door:
    """Which view a visitor gets. An address proves nothing, so only the key is asked for."""

    open_view: View
    live_key: str = field(repr=False)
    host_key: str = field(repr=False)

    def admit(self, key: object) -> View | None:
        """None for a wrong key. The host is playing, and so sees only the room."""
        if key is None:
            return self.open_view
        return View.LIVE if _fits(key, self.live_key) else View.ROOM if self.is_host(key) else None

    def is_host(self, key: object) -> bool:
        return _fits(key, self.host_key)


def _fits(key: object, ours: str) -> bool:
    return isinstance(key, str) and key.isascii() and hmac.compare_digest(key, ours)
