"""Polls RC522 readers through multiplexers, and says which tags lie on each.

It knows channels and tag ids, and nothing of cards or seats. It is internal to this project.
"""

from firmware.clock import Clock
from firmware.errors import HardwareError
from firmware.mfrc522 import GAINS_DB
from firmware.reading import Reading, Status
from firmware.scanner import Scanner
from firmware.wiring import Wiring

__all__ = ["GAINS_DB", "Clock", "HardwareError", "Reading", "Scanner", "Status", "Wiring"]
