"""ISO 14443-A tags: an NTAG213 sticker, and the bank cards and phones that guests put down."""

from enum import Enum, auto
from functools import reduce
from operator import xor
from random import Random

from hwsim.frames import Frame, with_crc, without_crc
from hwsim.unknowns import Unknowns

REQA, WUPA = Frame(0x26, 7), Frame(0x52, 7)
SEL = (0x93, 0x95, 0x97)
CASCADE_TAG = b"\x88"
READ, HLTA, GET_VERSION = b"\x30", b"\x50\x00", b"\x60"
NAK_ARGUMENT, NAK_CRC = Frame(0x0, 4), Frame(0x1, 4)
PAGES = 45
VERSION = bytes.fromhex("0004040201000F03")
SAK_ISO_DEP = 0x20
PHONE_LATE_S = 0.006


class State(Enum):
    POWER_OFF = auto()
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class Tag:
    """An id of 7 bytes makes an NTAG213. One of 4 or 10 bytes can be selected, but not read."""

    sak = 0x00
    sticker = True  # A sticker's small coil needs a good field.

    def __init__(self, uid: bytes) -> None:
        self.take_id(uid)
        self.state = State.POWER_OFF
        self._awake_at = 0.0
        self._read_shortcut = True
        self._waits_in = State.IDLE
        self._level = 0

    def take_id(self, uid: bytes) -> None:
        if len(uid) not in (4, 7, 10):
            raise ValueError(f"A tag's id has 4, 7 or 10 bytes, not {len(uid)}.")
        self.uid = uid
        self._levels = _cascade_levels(uid)
        self._ntag = self.sticker and len(uid) == 7

    def power_on(self, now: float, unknowns: Unknowns) -> None:
        self.state = self._waits_in = State.IDLE
        self._awake_at = now + unknowns.tag_wake_up_s
        self._read_shortcut = unknowns.read_shortcut

    def power_off(self) -> None:
        self.state = State.POWER_OFF

    def receive(self, frame: Frame, now: float) -> Frame | None:
        if self.state is State.POWER_OFF or now < self._awake_at:
            return None
        # Whatever a state does not expect sends the tag back to wait, without an answer.
        state, self.state = self.state, self._waits_in
        if state is State.READY:
            return self._when_ready(frame)
        if state is State.ACTIVE:
            return self._when_active(frame)
        if frame == WUPA or (frame == REQA and state is State.IDLE):
            self.state, self._level = State.READY, 0
            return Frame(0x0004 | (len(self._levels) - 1) << 6, 16)
        return None

    def _when_ready(self, frame: Frame) -> Frame | None:
        if frame.bits < 16:
            return None
        level = self._levels[self._level]
        command, nvb = frame.data[:2]
        if command != SEL[self._level]:
            shortcut = self._read_shortcut and without_crc(frame) == READ + b"\x00"
            return self._read(0) if shortcut else None
        if nvb == 0x70:
            return self._select() if without_crc(frame) == bytes([command, nvb]) + level else None
        known = frame.after(16)
        counted = 8 * (nvb >> 4) + (nvb & 0x0F)
        if counted != frame.bits or known.bits > 32 or Frame.of(level).first(known.bits) != known:
            return None
        self.state = State.READY
        return Frame.of(level).after(known.bits)

    def _select(self) -> Frame:
        self._level += 1
        complete = self._level == len(self._levels)
        self.state = State.ACTIVE if complete else State.READY
        return with_crc(bytes([self.sak if complete else 0x04]))

    def _when_active(self, frame: Frame) -> Frame | None:
        command = without_crc(frame)
        if command is None:
            return NAK_CRC if frame.bits >= 24 and frame.data[0] not in SEL else None
        if command == HLTA:
            self.state = self._waits_in = State.HALT
        elif command == GET_VERSION and self._ntag:
            self.state = State.ACTIVE
            return with_crc(VERSION)
        elif command[:-1] == READ:
            return self._read(command[-1])
        return None

    def _read(self, page: int) -> Frame | None:
        if not self._ntag:
            return None
        if page >= PAGES:
            return NAK_ARGUMENT
        self.state = State.ACTIVE
        factory = bytes.fromhex("480000 E1101200 0103A00C 340300FE")
        memory = (self._levels[0][1:] + self._levels[1] + factory).ljust(4 * PAGES, b"\x00")
        return with_crc((memory + memory)[4 * page : 4 * page + 16])


class BankCard(Tag):
    sak = SAK_ISO_DEP
    sticker = False


class Phone(BankCard):
    """Shows a new random id in each field, and may wake in the middle of a poll."""

    def __init__(self, rng: Random) -> None:
        super().__init__(b"\x08" + rng.randbytes(3))
        self._rng = rng

    def power_on(self, now: float, unknowns: Unknowns) -> None:
        self.take_id(b"\x08" + self._rng.randbytes(3))
        super().power_on(now + self._rng.choice([0, self._rng.uniform(0, PHONE_LATE_S)]), unknowns)


def _cascade_levels(uid: bytes) -> list[bytes]:
    """The four bytes and the BCC that the tag sends at each level."""
    parts = []
    while len(uid) > 4:
        parts.append(CASCADE_TAG + uid[:3])
        uid = uid[3:]
    return [part + bytes([reduce(xor, part)]) for part in (*parts, uid)]
