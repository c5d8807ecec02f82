"""Whether to believe that a tag has left a reader.

A chip can hang with every register right, and then it hears just what an empty spot would: nothing.
So silence is believed only once it has lasted a while, and has outlasted a reset.
"""

from dataclasses import dataclass
from math import inf

from firmware.reading import Reading, Status

_DEBOUNCE_S = 0.1
_EARLY_S = 0.05  # A reset may come this much too soon, so that one serves many readers.
_FLAKY_DEBOUNCE_S = 1.5
_FLICKER_POLLS = 2  # Nobody lifts a card and puts it back within so few polls.
_FLICKERS_S = 60.0  # Two flickers within this time make a reader flaky for as long again.
_FAULT_S = 0.7  # A fault makes it flaky for this long, since a bad link can lose a frame unseen.
_RECOVERY_S, _RECOVERY_POLLS = 60.0, 3  # After a fault, so many silences in a row may be chance.


@dataclass
class _MissedTags:
    missed: frozenset[bytes]
    since: float
    reset_wanted_at: float
    polls: int = 0
    was_reset: bool = False


class Presence:
    def __init__(self, channel: int) -> None:
        self._channel = channel
        self.tags: frozenset[bytes] = frozenset()
        self._doubt: _MissedTags | None = None
        self._flickered_at = self._flaky_until = self._recovering_until = -inf
        self.rechecks = 0  # A spot with no known tag is called empty only after these.

    @property
    def reset_wanted_at(self) -> float:
        return self._doubt.reset_wanted_at if self._doubt and not self._doubt.was_reset else inf

    @property
    def deciding(self) -> bool:
        """Whether the next poll may settle a doubt."""
        return bool(self._doubt and self._doubt.was_reset)

    def note_reset(self, now: float) -> None:
        if self._doubt and now >= self._doubt.reset_wanted_at - _EARLY_S:
            self._doubt.was_reset = True

    def note_fault(self, now: float) -> None:
        self._doubt = None
        self._flaky_until = max(self._flaky_until, now + _FAULT_S)
        self._recovering_until = now + _RECOVERY_S
        self.rechecks = 0 if self.tags else _RECOVERY_POLLS

    def judge(self, heard: frozenset[bytes], now: float) -> Reading:
        if self.rechecks and not heard:
            self.rechecks -= 1
            return Reading(now, self._channel, Status.MISSED)
        self.rechecks = 0
        doubt, lost = self._doubt, self.tags - heard
        if doubt and doubt.missed != lost:
            if heard & doubt.missed and doubt.polls <= _FLICKER_POLLS:
                self._note_flicker(now)
            doubt = None
        polls = _RECOVERY_POLLS if now < self._recovering_until else 0
        # A reader that hears a new tag has not hung, so there is nothing to doubt.
        if heard < self.tags and not (doubt and doubt.was_reset and doubt.polls >= polls):
            debounce_s = _FLAKY_DEBOUNCE_S if now < self._flaky_until else _DEBOUNCE_S
            self._doubt = doubt or _MissedTags(lost, now, now + debounce_s)
            self._doubt.polls += 1
            return Reading(now, self._channel, Status.MISSED)
        missed_at = doubt.since if doubt and heard < self.tags else None
        self.tags, self._doubt = heard, None
        return Reading(now, self._channel, Status.TAGS if heard else Status.EMPTY, heard, missed_at)

    def _note_flicker(self, now: float) -> None:
        if now - self._flickered_at < _FLICKERS_S:
            self._flaky_until = now + _FLICKERS_S
        self._flickered_at = now
