"""Who may see what, and when."""

from enum import StrEnum


class View(StrEnum):
    LIVE = "live"
    DELAYED = "delayed"
    ROOM = "room"

    def within(self, allowed: "View") -> "View":
        """This view, unless it shows more than the one that is allowed."""
        return max(self, allowed, key=list(View).index)
