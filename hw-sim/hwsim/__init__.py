"""RC522 readers, multiplexers and NFC tags, simulated behind spidev and RPi.GPIO.

Written from the data sheets. It shares no code or constant with the driver, so that each checks
the other. Internal to smart-poker-table.
"""

from hwsim.clock import Clock, RealClock, VirtualClock
from hwsim.reader import Fault, Reader
from hwsim.rig import Pins, Rig
from hwsim.tag import Tag

__all__ = ["Clock", "Fault", "Pins", "Reader", "RealClock", "Rig", "Tag", "VirtualClock"]
