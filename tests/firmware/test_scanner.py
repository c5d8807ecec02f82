"""The driver, against the simulator."""

import itertools
import random
import sys

import pytest

from firmware import HardwareError, Scanner, Status, Wiring
from firmware.iso14443a import MAX_TAGS, crc_a
from hwsim import Fault, Pins, Rig, Tag, VirtualClock
from hwsim.field import Field

UID = bytes.fromhex("04E716D22F6680")


def start(readers=13, rig=None, **wiring):
    rig = rig or Rig(VirtualClock(), range(readers), Pins(enable=(22, 5)))
    with rig.installed():
        return rig, Scanner(Wiring(tuple(range(readers)), **wiring), rig.clock)


def take(scanner, count):
    return list(itertools.islice(scanner, count))


def read_stack(uids):
    rig, scanner = start(1)
    for uid in uids:
        rig.readers[0].place(Tag(uid))
    return next(scanner)


@pytest.mark.parametrize(("data", "crc"), [("0000", "a01e"), ("1234", "26cf"), ("5000", "57cd")])
def test_crc_a(data, crc):
    assert crc_a(bytes.fromhex(data)).hex() == crc


@pytest.mark.parametrize("readers", [13, 16, 17, 26])
@pytest.mark.parametrize("spi_call_s", [30e-6, 500e-6])
def test_each_reader_gives_its_own_tag_on_every_sweep(readers, spi_call_s):
    rig, scanner = start(readers)
    rig.spi_call_s = spi_call_s
    lying = {channel: UID[:6] + bytes([channel]) for channel in range(readers) if channel % 3}
    for channel, uid in lying.items():
        rig.readers[channel].place(Tag(uid))
    sweep = [
        (n, Status.TAGS, {lying[n]}) if n in lying else (n, Status.EMPTY, set())
        for n in range(readers)
    ]
    assert [reading[1:] for reading in take(scanner, 3 * readers)] == 3 * sweep


def test_only_one_antenna_is_ever_on(monkeypatch):
    rig, scanner = start(18)
    rig.readers[4].place(Tag(UID))
    rig.readers[4].suffer(Fault.NOISY)
    counts, switch = [], Field.switch

    def counting(field, on, now):
        switch(field, on, now)
        counts.append(sum(reader.field.on for reader in rig.readers.values()))

    monkeypatch.setattr(Field, "switch", counting)
    take(scanner, 200)
    assert (max(counts), counts[-1]) == (1, 0)


@pytest.mark.parametrize(
    "uids",
    [
        ["01020304"],
        ["0102030405060708090A"],
        ["04E716D22F6680", "04E716D22F6681"],
        ["04E716D22F6680", "04E716D22F6600"],  # a collision on a level's last bit
        ["04E716D22F6680", "04E796D22F6680", "04E717D22F6680"],
        ["01020304", "04E716D22F6680", "04E716880102030405AA"],
    ],
    ids=lambda uids: "+".join(uids),
)
def test_whole_ids_alone_and_stacked(uids):
    uids = {bytes.fromhex(uid) for uid in uids}
    assert read_stack(uids)[2:] == (Status.TAGS, uids)


def test_random_stacks_up_to_the_limit():
    rng = random.Random(1)
    for size in [2, 3, 4] * 40 + [MAX_TAGS]:
        uids = {b"\x04" + bytes(rng.choices([0, 1, 0x80, 0x81], k=6)) for _ in range(size)}
        assert read_stack(uids).uids == uids


def test_a_whole_deck_on_one_reader_is_garbled():
    assert read_stack(UID[:6] + bytes([n]) for n in range(52)).status is Status.GARBLED


@pytest.mark.parametrize("stack", [1, 2, 3])
def test_noise_never_gives_a_wrong_id_or_an_empty_spot(stack):
    rig, scanner = start(1)
    uids = {UID[:3] + bytes([n]) + UID[4:] for n in range(stack)}
    for uid in uids:
        rig.readers[0].place(Tag(uid))
    rig.readers[0].field.noise = 0.1
    outcomes = {reading[2:] for reading in take(scanner, 1500)}
    assert outcomes == {(Status.TAGS, frozenset(uids)), (Status.GARBLED, frozenset())}


@pytest.mark.parametrize("undriven_miso", [0x00, 0xFF])
@pytest.mark.parametrize("fault", [Fault.UNPLUGGED, Fault.HUNG])
def test_a_dead_reader_is_faulty_and_reads_again_once_mended(fault, undriven_miso):
    rig, scanner = start(3)
    rig.undriven_miso = undriven_miso
    take(scanner, 3)
    rig.readers[1].suffer(fault)
    assert [r.status for r in take(scanner, 9)] == 3 * [Status.EMPTY, Status.FAULTY, Status.EMPTY]
    rig.readers[1].mend()
    rig.readers[1].place(Tag(UID))
    assert take(scanner, 6)[4].uids == {UID}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda reader: reader.suffer(Fault.RESET),
        lambda reader: reader.chip.registers.__setitem__(0x15, 0x00),
        lambda reader: reader.chip.registers.__setitem__(0x13, 0x10),
    ],
    ids=["reset", "Force100ASK lost", "speed changed"],
)
def test_a_reader_that_loses_its_settings_is_never_taken_for_empty(spoil):
    rig, scanner = start(1)
    rig.readers[0].place(Tag(UID))
    next(scanner)
    spoil(rig.readers[0])
    assert [r.status for r in take(scanner, 3)] == [Status.FAULTY, Status.TAGS, Status.TAGS]


def test_a_transfer_that_times_out_costs_one_reading(monkeypatch):
    rig, scanner = start(1)
    errors = [TimeoutError(), TimeoutError()]

    def spend(seconds):
        if errors:
            raise errors.pop()

    monkeypatch.setattr(rig.clock, "spend", spend)
    assert [r.status for r in take(scanner, 2)] == [Status.FAULTY, Status.EMPTY]


def test_closing_frees_the_pins_with_every_antenna_off():
    rig, scanner = start()
    next(scanner)
    rig.readers[0].chip.transfer([0x14 << 1, 0x83], rig.clock.monotonic())
    assert rig.readers[0].field.on
    scanner.close()
    assert (rig.gpio.levels, rig.readers[0].field.on) == ({}, False)


def test_away_from_a_pi(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(HardwareError, match=r"need a Raspberry Pi.*pokertable demo"):
        Scanner(Wiring((0,)), VirtualClock())


def test_spi_turned_off():
    with pytest.raises(HardwareError, match=r"/dev/spidev1\.0.*dtparam=spi=on"):
        start(spi_bus=1)


def test_pins_that_cannot_be_taken():
    rig = Rig(VirtualClock(), [0])
    rig.gpio.setmode(rig.gpio.BOARD)
    with pytest.raises(HardwareError, match=r"Can't take GPIO pins.*different mode"):
        start(1, rig)
