"""What can be done to a simulated table, and the simulated hardware that it is done to."""

from dataclasses import dataclass
from typing import TypeAlias

from firmware import Scanner
from hwsim import Clock, Fault, Pins, Reader, Rig, Tag
from table.hand import Spot
from table.settings import Settings


@dataclass(frozen=True)
class Place:
    spot: Spot
    uid: bytes


@dataclass(frozen=True)
class Lift:
    spot: Spot | None  # None lifts everything


@dataclass(frozen=True)
class Break:
    spot: Spot
    fault: Fault


@dataclass(frozen=True)
class Mend:
    spot: Spot


Move: TypeAlias = Place | Lift | Break | Mend


class SimulatedReaders:
    """Wired as the settings say, with the real scanner on top."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        wiring = settings.scanner_wiring
        pins = Pins(wiring.select_pins, wiring.used_enable_pins, wiring.reset_pin, wiring.spi_path)
        rig = Rig(clock, wiring.channels, pins)
        self._readers = {spot: rig.readers[channel] for spot, channel in settings.layout.items()}
        self._lying: dict[bytes, tuple[Reader, Tag]] = {}
        with rig.installed():
            self.scanner = Scanner(wiring, clock)

    def make(self, move: Move) -> None:
        match move:
            case Place(spot, uid):
                self._lift(uid)
                reader, tag = self._lying[uid] = self._readers[spot], Tag(uid)
                reader.place(tag)
            case Lift(spot):
                for uid, (reader, _) in list(self._lying.items()):
                    if spot is None or reader is self._readers[spot]:
                        self._lift(uid)
            case Break(spot, fault):
                self._readers[spot].suffer(fault)
            case Mend(spot):
                self._readers[spot].mend()

    def _lift(self, uid: bytes) -> None:
        if uid in self._lying:
            reader, tag = self._lying.pop(uid)
            reader.lift(tag)
