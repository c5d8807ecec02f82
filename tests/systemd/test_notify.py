"""The real daemon, with this test as systemd."""

import os
import signal
import socket

import pytest

from tests.firmware.rigs import Bench
from tests.forked import Forked
from tests.in_process import run_here
from tests.support import PATIENCE_S, on_a_pi

FED = "WATCHDOG=1"


class Manager:
    def __init__(self, line):
        self.line, self.heard = line, []

    def until(self, wanted, times=1):
        """Returns once that many messages in a row have been as wanted."""
        run = 0
        for _ in range(20_000):
            self.heard.append(self.line.recv(4096).decode())
            if (run := run + 1 if wanted(self.heard[-1]) else 0) == times:
                return
        raise AssertionError(f"it never came, but {self.heard[-1]!r} did")


@pytest.fixture
def manager():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.bind("")  # an abstract name of the kernel's choosing
        line.settimeout(PATIENCE_S)
        yield Manager(line)


def test_ready_fed_starved_and_stopped(manager, tmp_path):
    unit = {
        "NOTIFY_SOCKET": "@" + manager.line.getsockname()[1:].decode(),
        "WATCHDOG_USEC": "1000000",
        "RUNTIME_DIRECTORY": str(tmp_path),
    }
    with Forked("serve", "--data", tmp_path / "data", env=on_a_pi(tmp_path) | unit) as table:
        manager.until(lambda news: news == f"STATUS=ok: Every reader answers.\n{FED}")
        assert manager.heard[0] == "READY=1"
        assert (tmp_path / "kiosk").read_text().startswith(f"{table.url}#screen=")

        os.kill(table.child(), signal.SIGSTOP)
        manager.until(lambda news: news.startswith("STATUS=stalled"))
        # It took 5 s to be called stalled, which is 100 beats, and the daemon itself beat on.
        starved = manager.heard[-10:]
        assert all(news.startswith("STATUS=") and FED not in news for news in starved)

        manager.until(lambda news: FED in news)  # by the scanner that took its place
        assert "pokertable_scanner_restarts_total 1.0" in table.http.get("metrics").text

        table.process.terminate()
        manager.until(lambda news: news == "STOPPING=1")
        assert table.process.wait(PATIENCE_S) == 0
        assert "Traceback" not in table.stop()
    assert manager.heard.count("READY=1") == 1


def test_after_any_end_every_antenna_is_turned_off(tmp_path):
    bench = Bench().start()
    bench.scan(0.5)
    for channel in bench.readers:
        bench.light(channel)
    assert all(reader.field.on for reader in bench.readers.values())
    with bench.rig.pi.installed():
        assert run_here("antennas-off", "--data", tmp_path).returncode == 0
    assert not any(reader.field.on for reader in bench.readers.values())


def test_with_no_bus_there_is_nothing_to_turn_off(tmp_path):
    result = run_here("antennas-off", "--data", tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
