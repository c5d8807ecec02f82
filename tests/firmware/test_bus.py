"""Opening and closing the Pi's side, with our stand-in for RPi.GPIO and with the real rpi-lgpio."""

import sys
from types import SimpleNamespace

import pytest

from firmware import HardwareError, Scanner, Wiring
from hwsim import Fault, PiFault, VirtualClock
from tests.firmware.rigs import Bench


def test_closing_frees_the_pins_with_every_antenna_off():
    bench = Bench()
    bench.scan(0.1)
    bench.readers[0].inject(Fault.RST_OPEN)
    bench.light(0)
    assert bench.readers[0].field.on
    bench.scanner.close()
    assert (bench.rig.pi.gpio.levels, bench.readers[0].field.on) == ({}, False)


def test_away_from_a_pi(monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(HardwareError, match=r"need a Raspberry Pi.*pokertable demo"):
        Scanner(Wiring((0,)), VirtualClock())


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        (PiFault.SPI_OFF, r"/dev/spidev0\.0.*dtparam=spi=on"),
        (PiFault.NOT_IN_SPI_GROUP, r"adduser \$USER spi"),
        (PiFault.NOT_IN_GPIO_GROUP, r"adduser \$USER gpio"),
    ],
)
def test_a_pi_that_is_not_set_up(fault, cure):
    bench = Bench(1)
    bench.rig.pi.faults.add(fault)
    with pytest.raises(HardwareError, match=cure):
        bench.examine()


def test_the_bus_has_one_owner_at_a_time(tmp_path):
    bench = Bench(1)
    bench.rig.pi.spidev.node = tmp_path / "spidev0.0"
    first = bench.start().scanner
    with pytest.raises(HardwareError, match="Another pokertable holds"):
        bench.start()
    assert next(first).clean
    first.close()
    assert next(bench.start().scanner).clean


class LgpioError(Exception):
    pass


def lgpio_over(gpio, busy=()):
    """As much of the kernel's side as rpi-lgpio uses, driving the simulated pins."""

    def claim_output(chip, pin, level, flags):
        if pin in busy:
            raise LgpioError("GPIO busy")
        return gpio.setup(pin, gpio.OUT, initial=level) or 0

    gpio.setmode(gpio.BCM)
    return SimpleNamespace(
        SET_PULL_NONE=128,
        error=LgpioError,
        gpiochip_open=lambda number: 0,
        gpio_claim_output=claim_output,
        gpio_claim_input=lambda chip, pin, flags: gpio.cleanup(pin),
        gpio_free=lambda chip, pin: 0,
        gpio_get_mode=lambda chip, pin: 0x200 * (pin in gpio.levels),
        gpio_read=lambda chip, pin: gpio.levels[pin],
        gpio_write=lambda chip, pin, level: gpio.output(pin, level) or 0,
    )


@pytest.fixture
def pi_5(monkeypatch):
    def start(bench, busy=()):
        pi = bench.rig.pi
        with pi.installed():
            del sys.modules["RPi"], sys.modules["RPi.GPIO"]  # so that the real one is found
            monkeypatch.setitem(sys.modules, "lgpio", lgpio_over(pi.gpio, busy))
            bench.scanner = Scanner(bench.wiring, bench.clock)
            assert sys.modules["RPi.GPIO"].RPI_INFO["TYPE"] == "Pi 5 Model B"

    monkeypatch.setenv("RPI_LGPIO_REVISION", "c04170")
    return start


@pytest.mark.parametrize("driver", ["builtin", "mfrc522"])
def test_a_pi_5_through_rpi_lgpio(pi_5, driver):
    bench = Bench(18, driver=driver).lay(1, 17)
    pi_5(bench)
    assert {reading.channel for reading in bench.never_wrong(2.5) if reading.uids} == {1, 17}
    bench.scanner.close()
    assert bench.rig.pi.gpio.levels == {}


def test_a_pin_that_the_kernel_has_given_to_another(pi_5):
    with pytest.raises(HardwareError, match=r"GPIO busy.*Stop the program or overlay"):
        pi_5(Bench(), busy={22})
