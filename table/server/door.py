import hmac
from dataclasses import dataclass, field

from table.views import View

WRONG_KEY = "That key is wrong. Run 'pokertable links' on the table for the right link."


@dataclass(frozen=True)
class Door:
    """Which view a visitor gets. An address proves nothing, so only the key is asked for."""

    open_view: View
    live_key: str = field(repr=False)

    def admit(self, key: object) -> View | None:
        """None for a wrong key."""
        if key is None:
            return self.open_view
        if isinstance(key, str) and key.isascii() and hmac.compare_digest(key, self.live_key):
            return View.LIVE
        return None
