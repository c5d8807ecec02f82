"""Tells a tag that has just been laid down from one that lay there, passed by or is overheard."""

from firmware import Reading, Status


class JustLaid:
    def __init__(self) -> None:
        self._last: dict[int, frozenset[bytes]] = {}  # Each channel has its last clean reading.
        self._lying: dict[int, frozenset[bytes]] = {}
        self._faulty: set[int] = set()

    def laid(self, reading: Reading) -> frozenset[bytes]:
        """The tags that this reading shows newly laid down."""
        channel, uids = reading.channel, reading.uids
        if reading.status is Status.FAULTY:
            self._faulty.add(channel)
        if not reading.clean:
            return frozenset()
        self._faulty.discard(channel)
        steady = self._last.get(channel) == uids
        self._last[channel] = uids
        if not steady:
            return frozenset()
        # What lay there from the start was not laid down as the card asked for.
        before = self._lying.get(channel, uids)
        # A tag that another reader holds is only overheard, until that reader lets it go.
        held = (lying for other, lying in self._lying.items() if other not in self._faulty)
        laid = uids.difference(before, *held)
        self._lying[channel] = before & uids | laid
        return laid
