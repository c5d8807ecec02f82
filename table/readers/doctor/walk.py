"""Learns which channel is which spot, as one card is walked round the table."""

from collections.abc import Callable, Iterator

from firmware import Reading
from table.cards import Spot

PATIENCE_S = 30.0  # Each spot is given this long.
_REST_S = 1.0  # A card that stays for less was only being carried over.
_SETTLE_S = 0.5  # It takes this long to learn what lies on the table already.


class Walk:
    def __init__(self, readings: Iterator[Reading], say: Callable[[str], None]) -> None:
        self.found: dict[Spot, int] = {}
        self.crosstalk: set[Spot] = set()  # Several readers heard the card at these.
        self._readings = readings
        self._say = say
        self._since: dict[int, dict[bytes, float]] = {}  # Each channel's tags came then.
        self._card: bytes | None = None  # This is the first that was laid down.
        self._now = start = self._poll()
        while self._now < start + _SETTLE_S:
            self._poll()

    def find(self, spot: Spot) -> int | None:
        """The channel on which the card next comes to rest, or None if it is not heard in time."""
        asked_at, told = self._now, None
        while self._poll() < asked_at + PATIENCE_S:
            resting = self._resting(asked_at)
            if not resting or resting == told:
                continue
            owners = [name for name, channel in self.found.items() if channel in resting]
            free = resting.keys() - self.found.values()
            if len(free) == 1:
                (channel,) = free
                self.found[spot], self._card = channel, resting[channel]
                return channel
            told = resting
            if free:
                self.crosstalk.add(spot)
            self._say(
                "Several readers hear it. Move it a little."
                if free
                else f"That is {owners[0].name}'s reader. Lay the card on {spot.name}."
            )
        return None

    def _resting(self, asked_at: float) -> dict[int, bytes]:
        """Says where the card has been laid since it was asked for, once it has stayed."""
        laid = [
            (since, channel, uid)
            for channel, tags in self._since.items()
            for uid, since in tags.items()
            if since > asked_at and self._card in (None, uid)
        ]
        if not laid or self._now - min(laid)[0] < _REST_S:
            return {}
        return {channel: uid for _, channel, uid in laid}

    def _poll(self) -> float:
        reading = next(self._readings)
        if reading.clean:
            before = self._since.get(reading.channel, {})
            self._since[reading.channel] = {
                uid: before.get(uid, reading.at) for uid in reading.uids
            }
        self._now = reading.at
        return reading.at
