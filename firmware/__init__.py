"""Polls RC522 readers through multiplexers, and says which tags lie on each.

It knows channels and tag ids, and nothing of cards or seats. Internal to smart-poker-table.
"""

from firmware.bus import HardwareError
from firmware.clock import Clock
from firmware.reading import Reading, Status
from firmware.scanner import Scanner
from firmware.wiring import Wiring

__all__ = ["Clock", "HardwareError", "Reading", "Scanner", "Status", "Wiring"]
