"""The simulated hardware that moves are made on."""

from random import Random
from typing import NamedTuple

from firmware import Scanner
from hwsim import BankCard, Clock, Phone, Pins, Reader, Rig, Tag, Unknowns
from table.cards import Spot
from table.settings import Settings
from table.sim.moves import BANK_CARD, PHONE, Break, BreakBus, Lift, Mend, Move, Place


class Build(NamedTuple):
    """What the settings can't tell about a table."""

    seed: int = 0
    miso_mux: bool = False
    unknowns: Unknowns = Unknowns()
    bus: bool = True  # Without it, readings go straight to the table.


class SimulatedReaders:
    """Wired as the settings say."""

    def __init__(self, settings: Settings, clock: Clock, build: Build | None = None) -> None:
        seed, miso_mux, unknowns, _ = build or Build()
        self._wiring = wiring = settings.scanner_wiring
        pins = Pins(
            wiring.select_pins, wiring.used_enable_pins, wiring.reset_pin, wiring.spi_path, miso_mux
        )
        self.rig = rig = Rig(clock, wiring.channels, pins, seed, unknowns)
        self._rng = Random(seed)
        self._readers = {spot: rig.readers[channel] for spot, channel in settings.layout.items()}
        self._lying: dict[tuple[Spot, bytes], Tag] = {}

    def scanner(self) -> Scanner:
        """The real one."""
        with self.rig.pi.installed():
            return Scanner(self._wiring, self.rig.clock)

    def make(self, move: Move) -> None:
        match move:
            case Place(spot, uid, echo):
                self._lift(spot if echo else None, uid)
                tag = self._lying[spot, uid] = self._tag(uid)
                self._readers[spot].place(tag)
            case Lift(spot, uid):
                self._lift(spot, uid)
            case Break(spot, fault, neighbour):
                for reader in self._at(spot):
                    reader.inject(fault, self._readers[neighbour] if neighbour else None)
            case BreakBus(fault, lines):
                self.rig.inject(fault, *lines)
            case Mend(spot):
                for reader in self._at(spot):
                    reader.mend()
                if spot is None:
                    self.rig.mend()

    def _at(self, spot: Spot | None) -> list[Reader]:
        return [self._readers[spot]] if spot else list(self._readers.values())

    def _tag(self, uid: bytes) -> Tag:
        if uid == PHONE:
            return Phone(self._rng)
        return BankCard(uid) if uid == BANK_CARD else Tag(uid)

    def _lift(self, spot: Spot | None, uid: bytes | None) -> None:
        for at, lying in list(self._lying):
            if spot in (None, at) and uid in (None, lying):
                self._readers[at].lift(self._lying.pop((at, lying)))
