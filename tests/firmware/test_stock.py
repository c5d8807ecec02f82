"""The unmodified mfrc522 package: as an outside check of the simulator, and as a driver."""

import sys

import pytest

from firmware import HardwareError, Status
from hwsim import Fault, Tag, Unknowns
from tests.firmware.rigs import Bench, uid

# It does not wait for the chip after a reset, and people do read tags with it.
PROMPT = Unknowns(start_up_loses_writes=False)


@pytest.fixture
def simple():
    bench = Bench(1, PROMPT)
    with bench.stock() as (package, _):
        reader = package.SimpleMFRC522()
        bench.clock.sleep(0.05)
        yield bench, reader


def test_it_gives_the_five_byte_id_and_misses_every_second_time(simple):
    bench, reader = simple
    bench.readers[0].place(Tag(bytes.fromhex("047DB1D22F6680")))
    bench.clock.sleep(0.01)
    assert [reader.read_id_no_block() for _ in range(6)] == [584190898496, None] * 3


def test_it_polls_an_empty_reader_2000_times(simple):
    bench, reader = simple
    before = bench.rig.spi_calls
    assert reader.read_id_no_block() is None
    assert bench.rig.spi_calls - before == 2013


def test_as_a_driver_it_reads_whole_ids(unknowns):
    bench = Bench(3, unknowns, driver="mfrc522").start()
    lying = [{bytes(range(1, 5))}, {uid(1), uid(2)}, {bytes(range(1, 11))}]
    for channel, uids in enumerate(lying):
        for one in uids:
            bench.readers[channel].place(Tag(one))
    readings = [next(bench.scanner) for _ in range(8)]
    assert {(r.channel, r.uids) for r in readings} == set(enumerate(map(frozenset, lying)))


def test_as_a_driver_it_makes_the_exchanges_and_is_healed_like_ours():
    bench = Bench(2, driver="mfrc522").lay(0)
    readings = bench.never_wrong(1)
    assert bench.rig.spi_calls > 2000 * len(readings)
    bench.readers[0].inject(Fault.UNPLUGGED)
    assert bench.statuses(1, 0) == {Status.FAULTY}
    bench.readers[0].mend()
    bench.heals(0, within_s=0.9)
    bench.scanner.close()
    assert bench.rig.pi.gpio.levels == {}  # so it never took the UART's pin for RST


def test_without_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "mfrc522", None)
    bench = Bench(1, driver="mfrc522")
    with pytest.raises(HardwareError, match="pip install --no-deps mfrc522"):
        bench.start()
    assert bench.rig.pi.gpio.levels == {}
