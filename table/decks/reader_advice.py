"""Steers the user away from piles and from readers that don't work."""

from collections import Counter
from collections.abc import Mapping

from firmware import Reading, Status
from table.cards import Spot

_STACK = 4  # The scanner comes back less often to a reader with more tags.
_GARBLES = 3  # A card in motion can cause fewer in a row.


class ReaderAdvice:
    def __init__(self, layout: Mapping[Spot, int]) -> None:
        self._names = {channel: spot.name for spot, channel in layout.items()}
        self._heights: Counter[int] = Counter()
        self._garbles: Counter[int] = Counter()
        self._given_up: set[int] = set()  # Each is named once, as a loose wire comes and goes.

    def about(self, reading: Reading) -> str | None:
        channel, name = reading.channel, self._names[reading.channel]
        if reading.status is Status.GARBLED:
            self._garbles[channel] += 1
            if self._garbles[channel] == _GARBLES:
                return f"Nothing can be read on {name}. Clear it, or use another spot."
        elif reading.status is Status.FAULTY and channel not in self._given_up:
            self._given_up.add(channel)
            return f"Use another spot than {name}: no answer from there."
        elif reading.clean:
            before, self._heights[channel] = self._heights[channel], len(reading.uids)
            self._garbles[channel] = 0
            if len(reading.uids) > max(before, _STACK):
                return f"Take the pile off {name}: it slows the reader down."
        return None
