"""What one poll of one reader found."""

from enum import Enum, auto
from typing import NamedTuple


class Status(Enum):
    TAGS = auto()  # Every tag there gave its id.
    EMPTY = auto()  # The reader works, and nothing answered. Only this is evidence of absence.
    MISSED = auto()  # A tag may not have answered, and it is too soon to say that it is gone.
    GARBLED = auto()  # Something answered, but not cleanly.
    FAULTY = auto()  # The reader itself misbehaved.


class Reading(NamedTuple):
    at: float
    channel: int
    status: Status
    uids: frozenset[bytes] = frozenset()
    missed_at: float | None = None  # A tag that this reading gives up was first missed then.

    @property
    def clean(self) -> bool:
        """Whether `uids` says what lies there. Otherwise it says nothing."""
        return self.status in (Status.TAGS, Status.EMPTY)
