"""A Pi with nothing on its table, until a test adds lines of a table script to the file MOVES."""

import os
import time
from pathlib import Path

from hwsim import RealClock
from table.settings import Settings
from table.sim import script
from table.sim.readers import SimulatedReaders


def sleep(seconds):
    """A scanner that is started anew makes every move again, and so finds the same table."""
    while line := lines.readline():
        for _, move in script.parse(line, built).steps:
            readers.make(move)
    RealClock.sleep(seconds)


built = Settings().with_table(seats=int(os.environ["SEATS"]), muck=os.environ["MUCK"] == "True")
readers, lines = SimulatedReaders(built, RealClock()), Path(os.environ["MOVES"]).open()  # noqa: SIM115
time.sleep = sleep  # only the scanner's process imports this
rig = readers.rig
SpiDev = rig.pi.spidev.SpiDev
