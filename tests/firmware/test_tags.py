"""Reading ids: the driver against the simulator."""

import random

import pytest

from firmware import Status
from firmware.iso14443a import MAX_TAGS, crc_a
from hwsim import BankCard, Fault, Phone, Tag
from hwsim.field import Field
from tests.firmware.rigs import Bench, uid

STACKS = [
    "01020304",
    "0102030405060708090A",
    "04E716D22F6680 04E716D22F6681",
    "04E716D22F6680 04E716D22F6600",  # a collision on a level's last bit
    "04E716D22F6680 04E796D22F6680 04E717D22F6680",
    "01020304 04E716D22F6680 04E716880102030405AA 04E716880102030405AB",
]


def read_stack(uids, unknowns=None):
    """When the tags are new, and when they are known."""
    bench = Bench(1, unknowns).start()
    for one in uids:
        bench.readers[0].place(Tag(one))
    return [next(bench.scanner)[2:4] for _ in range(2)]


@pytest.mark.parametrize(("data", "crc"), [("0000", "a01e"), ("1234", "26cf"), ("5000", "57cd")])
def test_crc_a(data, crc):
    assert crc_a(bytes.fromhex(data)).hex() == crc


@pytest.mark.parametrize("readers", [13, 26])
def test_each_reader_gives_its_own_tag_every_time(readers, unknowns):
    bench = Bench(readers, unknowns).lay(*range(0, readers, 3))
    readings = bench.never_wrong(2 if unknowns.spi_call_s > 1e-4 else 0.6)
    assert all(reading.clean for reading in readings)
    assert {reading.channel for reading in readings} == set(range(readers))


def test_whole_ids_alone_and_stacked(unknowns):
    rng = random.Random(1)
    stacks = [{bytes.fromhex(one) for one in stack.split()} for stack in STACKS]
    for size in [2, 3, 4] * 5:
        stacks.append({b"\x04" + bytes(rng.choices([0, 1, 0x80, 0x81], k=6)) for _ in range(size)})
    for uids in stacks:
        assert read_stack(uids, unknowns) == [(Status.TAGS, uids)] * 2


def test_a_stack_grows_and_shrinks(unknowns):
    bench, tags = Bench(1, unknowns), [Tag(uid(n)) for n in range(4)]
    reader = bench.readers[0]
    for move, tag in [*((reader.place, t) for t in tags), *((reader.lift, t) for t in tags)]:
        move(tag)
        assert bench.never_wrong(0.7)[-1].clean


def test_the_tallest_stack():
    tallest = {uid(n) for n in range(MAX_TAGS)}
    assert read_stack(tallest) == [(Status.TAGS, tallest)] * 2
    assert read_stack({*tallest, uid(99)})[0] == (Status.GARBLED, set())


def test_a_phone_and_a_bank_card_hide_no_card(unknowns):
    bench = Bench(2, unknowns).lay(0)
    for channel in (0, 1):
        bench.readers[channel].place(Phone(random.Random(channel)))
    bench.readers[0].place(BankCard(b"\x5f\x01\x02\x03"))
    assert {reading[1:4] for reading in bench.scan(1)} == {
        (0, Status.TAGS, frozenset({uid(0), b"\x5f\x01\x02\x03"})),
        (1, Status.EMPTY, frozenset()),
    }


@pytest.mark.parametrize("stack", [1, 3])
def test_noise_never_gives_a_wrong_id_or_an_empty_spot(stack, unknowns):
    bench = Bench(1, unknowns)
    for n in range(stack):
        bench.readers[0].place(Tag(uid(n)))
    bench.scan(0.3)
    bench.readers[0].inject(Fault.NOISY)
    assert Status.GARBLED in {reading.status for reading in bench.never_wrong(2)}


def test_noise_never_makes_up_an_id_for_a_new_tag():
    bench, rng, read = Bench(1).start(), random.Random(1), 0
    bench.readers[0].inject(Fault.NOISY)
    for _ in range(1500):
        bench.clear(0)
        bench.readers[0].place(tag := Tag(b"\x04" + rng.randbytes(6)))
        reading = next(bench.scanner)
        assert reading.uids <= {tag.uid}
        read += bool(reading.uids)
    assert 100 < read < 1000


def test_only_one_antenna_is_ever_on(monkeypatch):
    bench = Bench(18).lay(4, 5)
    bench.readers[4].inject(Fault.NOISY)
    bench.readers[5].inject(Fault.NO_GROUND)
    counts, switch = [], Field.switch

    def counting(field, on, now):
        switch(field, on, now)
        counts.append(sum(reader.field.on for reader in bench.readers.values()))

    monkeypatch.setattr(Field, "switch", counting)
    bench.scan(3)
    assert (max(counts), counts[-1]) == (1, 0)


def test_the_guard_and_the_gain_are_settings():
    bench = Bench(1, guard_ms=2, gain_db=43).lay(0)
    assert bench.statuses(0.1) == {Status.EMPTY}  # the simulator's tags take 5 ms
    assert bench.readers[0].chip.registers[0x26] == 0x68
