"""With this folder on PYTHONPATH, any process finds a Pi, on which a flop has been dealt."""

import os
from pathlib import Path

from hwsim import RealClock, Rig, Tag
from table.cards import Card
from table.sim.decks import uid_of

rig = Rig(RealClock(), range(13))
for channel, face in {0: "As", 1: "Ks", 2: "Qh", 3: "Qd", 8: "2c", 9: "9s", 10: "Ts"}.items():
    rig.readers[channel].place(Tag(uid_of(Card("A", face))))

rig.pi.spidev.node = Path(os.environ["SPI_NODE"])
SpiDev = rig.pi.spidev.SpiDev
