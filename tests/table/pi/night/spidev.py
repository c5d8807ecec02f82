"""A Pi on which sloppy hands are dealt for ever, and whose scanner runs as fast as it can."""

import os
import pickle
import time
from pathlib import Path

from hwsim import VirtualClock
from table import settings
from table.sim.readers import SimulatedReaders


def cues():
    """The hands were dealt beforehand, or the dealer's memory would count as the scanner's."""
    start = 1.0
    with Path(os.environ["DEALT_HANDS"]).open("rb") as hands:
        while True:
            if not hands.peek(1):
                hands.seek(0)
            seconds, moves = pickle.load(hands)
            yield from ((start + at, move) for at, move in moves)
            start += seconds


def monotonic():
    clock.spend(1e-9)  # the pipe's poll waits for the clock to move
    return clock.monotonic()


def sleep(seconds):
    global at, move
    clock.sleep(seconds)
    while at <= clock.monotonic():
        readers.make(move)
        at, move = next(coming)


ours, clock = settings.check({}), VirtualClock()
readers, coming = SimulatedReaders(ours, clock), cues()
at, move = next(coming)
time.monotonic, time.sleep = monotonic, sleep  # only the scanner's process imports this
rig = readers.rig
SpiDev = rig.pi.spidev.SpiDev
