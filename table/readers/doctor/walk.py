"""Learns which channel is which spot, as one card is walked round the table."""

from collections.abc import Callable, Iterable

from firmware import Reading
from table.cards import Spot

PATIENCE_S = 30.0  # Each spot is given this long.
_REST_S = 1.0  # A card that stays for less was only being carried over.
_SETTLE_S = 0.5  # It takes this long to learn what lies on the table already.


class Walk:
    def __init__(self, spots: Iterable[Spot], say: Callable[[str], None]) -> None:
        self.asking: Spot | None = None
        self.found: dict[Spot, int] = {}
        self.lost: list[Spot] = []  # The card was not heard at these in time.
        self.crosstalk: set[Spot] = set()  # Several readers heard the card at these.
        self._to_come, self._say = list(spots), say
        self._since: dict[int, dict[bytes, float]] = {}  # Each channel's tags came then.
        self._card: bytes | None = None  # This is the first that was laid down.
        self._asked_at: float | None = None
        self._told: dict[int, bytes] = {}

    @property
    def done(self) -> bool:
        return not (self.asking or self._to_come)

    def hear(self, reading: Reading) -> None:
        now = reading.at
        if reading.clean:
            before = self._since.get(reading.channel, {})
            self._since[reading.channel] = {uid: before.get(uid, now) for uid in reading.uids}
        if self._asked_at is None:
            self._asked_at = now
        if not (spot := self.asking):
            if now >= self._asked_at + _SETTLE_S:
                self._ask_for_the_next(now)
        elif now >= self._asked_at + PATIENCE_S:
            self.lost.append(spot)
            self._ask_for_the_next(now)
        elif (resting := self._resting(self._asked_at, now)) and resting != self._told:
            self._judge(spot, resting, now)

    def _judge(self, spot: Spot, resting: dict[int, bytes], now: float) -> None:
        free, self._told = resting.keys() - self.found.values(), resting
        if len(free) == 1:
            (channel,) = free
            self.found[spot], self._card = channel, resting[channel]
            self._ask_for_the_next(now)
        elif free:
            self.crosstalk.add(spot)
            self._say("Several readers hear it. Move it a little.")
        else:
            owner = next(name for name, channel in self.found.items() if channel in resting)
            self._say(f"That is {owner.name}'s reader. Lay the card on {spot.name}.")

    def _ask_for_the_next(self, now: float) -> None:
        self.asking = self._to_come.pop(0) if self._to_come else None
        self._asked_at, self._told = now, {}

    def _resting(self, asked_at: float, now: float) -> dict[int, bytes]:
        """Says where the card has been laid since it was asked for, once it has stayed."""
        laid = [
            (since, channel, uid)
            for channel, tags in self._since.items()
            for uid, since in tags.items()
            if since > asked_at and self._card in (None, uid)
        ]
        if not laid or now - min(laid)[0] < _REST_S:
            return {}
        return {channel: uid for _, channel, uid in laid}
