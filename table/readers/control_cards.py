"""Control cards: spare tags that give a host's command when they are laid on the table."""

from collections.abc import Mapping
from math import inf

from firmware import Reading
from table.settings import Timing


class ControlCards:
    """A card gives its command once. It must be taken right away before it can give it again."""

    def __init__(self, timing: Timing) -> None:
        self.commands: Mapping[bytes, str] = {}
        self._timing = timing
        self._lying: dict[int, frozenset[bytes]] = {}  # The key is the channel.
        self._laid_at: dict[bytes, float] = {}  # These have yet to give their command.
        self._spent_until: dict[bytes, float] = {}

    def start_afresh(self) -> None:
        """Whatever is found lying now gives no command."""
        self._lying.clear()

    def given(self, reading: Reading) -> list[str]:
        here, before = reading.uids.intersection(self.commands), self._lying.get(reading.channel)
        if (here == before and not here) or not reading.clean:
            return []
        self._lying[reading.channel] = here
        if before is None:  # What lay there at the start gives no command.
            self._spent_until |= dict.fromkeys(here, inf)
            return []

        for uid in before.difference(*self._lying.values()):
            if self._laid_at.pop(uid, None) is None:
                self._spent_until[uid] = reading.at + self._timing.pause_s
        given = []
        for uid in sorted(here):
            if reading.at >= self._spent_until.get(uid, -inf):
                if reading.at - self._laid_at.setdefault(uid, reading.at) < self._timing.control_s:
                    continue
                del self._laid_at[uid]
                given.append(self.commands[uid])
            self._spent_until[uid] = inf
        return given
