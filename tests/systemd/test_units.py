"""The scripts and units, as shellcheck and systemd judge them."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import lacking
from tests.systemd.pi import SYSTEMD

UNITS = sorted(SYSTEMD.glob("*.service"))
DAEMON = SYSTEMD / "pokertable.service"


def judge(tool, package, *arguments):
    if not shutil.which(tool):
        lacking(f"{tool.upper()} DID NOT RUN. Install it: sudo apt install {package}")
    result = subprocess.run([tool, *arguments], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def values(key):
    lines = (line.partition("=") for line in DAEMON.read_text().splitlines())
    return [value for name, _, value in lines if name == key]


def test_shellcheck_passes_every_script():
    top = SYSTEMD.parent
    scripts = [*SYSTEMD.glob("*.sh"), *SYSTEMD.glob("[ks]*/*.sh"), *top.glob("tests/*/*.sh")]
    assert SYSTEMD / "install.sh" in scripts
    judge("shellcheck", "shellcheck", "--external-sources", "--check-sourced", *scripts)


def test_systemd_accepts_the_installed_units(used):
    """It only warns of a misspelt key, so it must say nothing at all."""
    for target in Path("/lib/systemd/system").glob("*.target"):
        used.write(f"root/usr{target}", target.read_text())
    program = used.root / "opt/pokertable/current/bin/pokertable"
    program.unlink()  # a link that leads out of the root
    program.touch(0o755)
    names = [unit.name.replace("@", "@sda1") for unit in UNITS]
    assert judge("systemd-analyze", "systemd", "verify", f"--root={used.root}", *names) == ""


def test_the_daemon_is_rated_at_most_two_and_a_half():
    rate = ("systemd-analyze", "systemd", "security", "--offline=true", "--threshold=25")
    found = json.loads(judge(*rate, "--json=short", DAEMON))
    is_set = {check["json_field"]: check["set"] for check in found}
    assert not is_set["PrivateDevices"]  # which would hide the bus
    assert not is_set["MemoryDenyWriteExecute"]  # which would stop numba


def test_the_daemon_may_use_spi_gpio_and_its_cache():
    assert values("DeviceAllow") == ["char-spi rw", "char-gpiochip rw", "/dev/gpiomem rw"]
    assert values("SupplementaryGroups") == ["spi gpio"]
    (cache,) = values("CacheDirectory")
    assert f"NUMBA_CACHE_DIR=/var/cache/{cache}" in " ".join(values("Environment")).split()


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)
def test_nothing_waits_for_the_network_or_the_time(unit):
    assert not any(word in unit.read_text() for word in ("network-online", "time-sync", "time-set"))
