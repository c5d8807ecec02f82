"""The order of polling."""

from collections.abc import Collection, Sequence

from firmware.clock import Clock

_FAVOUR = 2.0
_SHARE_S = 0.03  # This is enough for four stacked tags.
_BACK_OFF, _MAX_BACK_OFF_S = 8, 2.0


class Scheduler:
    """The channel that has waited longest goes next, and a favoured one's wait counts double."""

    def __init__(self, channels: Sequence[int], clock: Clock) -> None:
        self._clock = clock
        self._polled_at = dict.fromkeys(channels, clock.monotonic() - 1)
        self._ready_at = dict(self._polled_at)
        self._weights = dict.fromkeys(channels, 1.0)
        self._urgent: list[int] = []

    def favour(self, channels: Collection[int]) -> None:
        # Favouring most of them would gain those little, and nearly halve the rate of the rest.
        weight = _FAVOUR if 2 * len(channels) <= len(self._weights) else 1.0
        self._weights = {
            channel: weight if channel in channels else 1.0 for channel in self._weights
        }

    def poll_next(self, channel: int) -> None:
        """It goes next, once it is ready."""
        if channel not in self._urgent:
            self._urgent.append(channel)

    def postpone(self, channel: int, seconds: float) -> None:
        self._ready_at[channel] = max(self._ready_at[channel], self._clock.monotonic() + seconds)

    def back_off(self, channel: int, poll_s: float) -> None:
        """After a poll that took more than its share, let the others catch up."""
        self.postpone(channel, min(_BACK_OFF * (poll_s - _SHARE_S), _MAX_BACK_OFF_S))

    def next(self) -> int:
        now = self._clock.monotonic()
        if (soonest := min(self._ready_at.values())) > now:
            self._clock.sleep(soonest - now)
            now = soonest
        channel = next((c for c in self._urgent if self._ready_at[c] <= now), None)
        if channel is None:
            waits = {
                c: (now - self._polled_at[c]) * weight
                for c, weight in self._weights.items()
                if self._ready_at[c] <= now
            }
            channel = max(waits, key=waits.__getitem__)
        else:
            self._urgent.remove(channel)
        self._polled_at[channel] = now
        return channel
