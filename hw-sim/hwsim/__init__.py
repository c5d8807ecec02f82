"""RC522 readers, multiplexers and NFC tags, simulated behind spidev and RPi.GPIO.

It follows the data sheets, and shares no code or constant with the driver, so that each checks
the other. These names are internal: only the pytest fixture in docs/simulator.md is public.
"""

from hwsim.clock import Clock, RealClock, VirtualClock
from hwsim.faults import NEED_A_NEIGHBOUR, BusFault, Fault, PiFault
from hwsim.reader import Reader
from hwsim.rig import Pins, Rig
from hwsim.tag import BankCard, Phone, Tag
from hwsim.unknowns import CollPosFrom, Unknowns

__all__ = [
    "NEED_A_NEIGHBOUR",
    "BankCard",
    "BusFault",
    "Clock",
    "CollPosFrom",
    "Fault",
    "Phone",
    "PiFault",
    "Pins",
    "Reader",
    "RealClock",
    "Rig",
    "Tag",
    "Unknowns",
    "VirtualClock",
]
