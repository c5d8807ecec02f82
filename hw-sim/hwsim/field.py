"""The space above one antenna, and the tags that lie in it."""

from random import Random
from typing import NamedTuple

from hwsim.air import Frame, superpose
from hwsim.tag import Tag


class Reception(NamedTuple):
    frame: Frame
    collision: int | None = None  # the first collided bit, from 0
    parity_error: bool = False


class Field:
    def __init__(self, rng: Random) -> None:
        self.tags: list[Tag] = []
        self.on = False
        self.noise = 0.0  # the chance that an answer is damaged
        self._rng = rng

    def add(self, tag: Tag, now: float) -> None:
        self.tags.append(tag)
        if self.on:
            tag.power_on(now)

    def remove(self, tag: Tag) -> None:
        self.tags.remove(tag)
        tag.power_off()

    def switch(self, on: bool, now: float) -> None:
        if on != self.on:
            self.on = on
            for tag in self.tags:
                if on:
                    tag.power_on(now)
                else:
                    tag.power_off()

    def exchange(self, frame: Frame, now: float) -> Reception | None:
        answers = [answer for tag in self.tags if (answer := tag.hear(frame, now))]
        if not answers:
            return None
        heard, collision = superpose(answers)
        if not self.noise or self._rng.random() >= self.noise:
            return Reception(heard, collision)
        # Parity catches one flipped bit. It misses two in a byte, which only BCC or CRC can catch.
        bit = self._rng.randrange(heard.bits)
        flips = self._rng.choice([1 << bit, 1 << bit | 1 << (bit ^ 1)])
        damaged = Frame(heard.value ^ flips, heard.bits).first(heard.bits)
        return Reception(damaged, collision, parity_error=flips.bit_count() == 1)
