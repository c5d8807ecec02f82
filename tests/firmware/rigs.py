"""A simulated rig with the real scanner on it, for tests, the soak and the benchmark."""

import dataclasses
from contextlib import contextmanager

from firmware import Scanner, Status, Wiring, doctor
from hwsim import CollPosFrom, Pins, Rig, Tag, Unknowns, VirtualClock
from hwsim.registers import TX_CONTROL

# Each unknown at the values that are not the simulator's default.
OTHERWISE = {
    "miso_released": [False],
    "undriven_miso": [0xFF],
    "spi_call_s": [11e-6, 500e-6],
    "start_up_s": [0.0001, 0.05],
    "start_up_loses_writes": [False],
    "empty_fifo": [0x00, 0xFF],
    "coll_pos_from": [CollPosFrom.LEVEL, CollPosFrom.ANSWER],
    "parity_err_with_coll_err": [False],
    "collided_bit": [0],
    "strongest_tag_only": [True],
    "tag_wake_up_s": [0.001],
    "read_shortcut": [False],
    "crosstalk": [1.0],
}
assert list(OTHERWISE) == [field.name for field in dataclasses.fields(Unknowns)]
UNKNOWNS = {
    "as assumed": Unknowns(),
    **{f"{name}={v}": Unknowns(**{name: v}) for name, values in OTHERWISE.items() for v in values},
    "all otherwise": Unknowns(**{name: values[-1] for name, values in OTHERWISE.items()}),
}


def uid(n):
    return bytes([0x04, 0xE7, 0x16, 0xD2, 0x2F, *n.to_bytes(2)])


class Bench:
    """Boards that hold MISO get the second mux that cures them."""

    def __init__(self, readers=13, unknowns=None, seed=0, miso_mux=False, **wiring):
        unknowns = unknowns or Unknowns()
        pins = Pins(enable=(22, 5), miso_mux=miso_mux or not unknowns.miso_released)
        self.clock = VirtualClock()
        self.rig = Rig(self.clock, range(readers), pins, seed, unknowns)
        self.readers = self.rig.readers
        self.wiring = Wiring(tuple(range(readers)), **wiring)
        self.scanner = None

    @property
    def now(self):
        return self.clock.monotonic()

    def start(self):
        with self.rig.pi.installed():
            self.scanner = Scanner(self.wiring, self.clock)
        return self

    def lay(self, *channels):
        """Each reader's own tag."""
        for channel in channels:
            self.readers[channel].place(Tag(uid(channel)))
        return self

    def clear(self, channel):
        for tag in list(self.readers[channel].field.tags):
            self.readers[channel].lift(tag)

    def light(self, channel, *faults, tx_control=0x83):
        """Turn the antenna on behind the driver's back. The faults then strike that reader."""
        self.readers[channel].chip.transfer([TX_CONTROL << 1, tx_control], self.now)
        for fault in faults:
            self.readers[channel].inject(fault)

    def scan(self, seconds, channel=None):
        if not self.scanner:
            self.start()
        end, readings = self.now + seconds, []
        while self.now < end:
            readings.append(next(self.scanner))
        return [reading for reading in readings if channel in (None, reading.channel)]

    def statuses(self, seconds, channel=None):
        return {reading.status for reading in self.scan(seconds, channel)}

    def examine(self):
        """The doctor's findings: each cause, and the channels that it names."""
        if self.scanner:
            self.scanner.close()
            self.scanner = None
        with self.rig.pi.installed():
            self.exam = doctor.examine(self.wiring, self.clock)
        return {finding.cause: finding.channels for finding in self.exam.findings}

    @contextmanager
    def stock(self):
        """The unmodified mfrc522 package, and a way to set the mux."""
        gpio = self.rig.pi.gpio
        gpio.setmode(gpio.BCM)
        gpio.setup([17, 27, 23, 24, 22], gpio.OUT, initial=0)
        gpio.setup(25, gpio.OUT, initial=1)

        def select(channel):
            gpio.output([17, 27, 23, 24], [channel >> line & 1 for line in range(4)])

        with self.rig.pi.installed():
            import mfrc522

            yield mfrc522, select

    def heals(self, channel, within_s):
        """Asserts that the reader gives its tag in time, and never says that it has gone."""
        readings = self.scan(within_s, channel)
        assert Status.EMPTY not in {reading.status for reading in readings}
        assert readings[-1].uids == {uid(channel)}
        return readings

    def never_wrong(self, seconds):
        """Asserts that whatever is believed is true, and returns the readings."""
        readings = self.scan(seconds)
        for reading in readings:
            lying = {tag.uid for tag in self.readers[reading.channel].field.tags}
            assert not reading.clean or reading.uids == lying, reading
        return readings
