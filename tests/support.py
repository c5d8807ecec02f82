"""Runs the `pokertable` command as a user would."""

import contextlib
import logging
import os
import queue
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
import socketio

POKERTABLE = [sys.executable, "-m", "table"]
PATIENCE_S = 120  # before a condition is given up on; a cold engine has to compile

# A closed client's thread can complain half a minute later, into the log that another test reads.
logging.getLogger("engineio.client").propagate = False

HEADS_UP = "place seat1a As\nplace seat1b Ks\nplace seat2a Qh\nplace seat2b Qd\n"
FLOP = "place board1 2c\nplace board2 9s\nplace board3 Ts\n"


def run(*arguments, stdin="", command=POKERTABLE, **options):
    return subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        **options,
    )


def refusal(*arguments, runner=run, **options):
    """The one message with which a user's mistake is refused."""
    result = runner(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    (message,) = result.stderr.splitlines()
    return message


def on_a_pi(folder, variant=""):
    """The environment in which a process finds the simulator as spidev and RPi.GPIO."""
    pi = Path(__file__).parent / "table" / "pi"
    path = os.pathsep.join(filter(None, [f"{pi / variant}", f"{pi}", os.getenv("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": path, "SPI_NODE": str(folder / "spidev0.0")}


def lacking(advice):
    """A system tool is missing, which CI must not pass over."""
    (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(advice)


def wait_until(condition):
    """For what another process does."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.01)
    return found


def family(pid):
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def pss_mb(pid, part="Pss"):
    """Of a process and its children."""
    kb = 0
    for each in family(pid):
        with contextlib.suppress(OSError, TypeError):  # it has just ended
            rollup = Path(f"/proc/{each}/smaps_rollup").read_text()
            kb += int(re.search(rf"{part}:\s*(\d+)", rollup)[1])
    return kb * 1024 / 1e6


class Daemon:
    def __init__(self, *arguments, port=0, **options):
        arguments = [*map(str, arguments), "--host", "127.0.0.1", "--port", str(port)]
        self.process = self.start(arguments, **options)
        greeting = re.search(r"https?://\S+:(\d+)/", self.process.stdout.readline())
        assert greeting, self.process.communicate()
        self.url, self.port = greeting[0], int(greeting[1])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE_S)

    def start(self, arguments, command=POKERTABLE, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([*command, *arguments], text=True, **pipes, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()

    def stop(self, how=signal.SIGTERM):
        """Returns everything that it logged."""
        self.http.close()
        self.process.send_signal(how)
        try:
            return "".join(self.process.communicate(timeout=30))
        finally:
            self.process.kill()

    def child(self, named="scanning"):
        """The id of the process that has this in its command: by default, the scanner's."""
        pids = family(self.process.pid)[1:]
        (pid,) = (pid for pid in pids if named in Path(f"/proc/{pid}/cmdline").read_text())
        return pid

    def sim(self, script, **options):
        return self.http.post("api/sim", json={"script": script}, **options)

    @contextlib.contextmanager
    def viewer(self, auth=None, transports=None):
        viewer = Viewer()
        client = socketio.Client(reconnection=False, handle_sigint=False)
        client.on("state", viewer.inbox.put)
        client.connect(self.url, auth=auth, transports=transports, wait_timeout=PATIENCE_S)
        try:
            yield viewer
        finally:
            client.eio.disconnect(abort=True)  # without waiting out a long poll


class Viewer:
    """What a stock Socket.IO client has been pushed."""

    def __init__(self):
        self.inbox = queue.Queue()
        self.seen = []

    def until(self, condition):
        for _ in range(1000):
            self.seen.append(self.inbox.get(timeout=PATIENCE_S))
            if condition(self.seen[-1]):
                return self.seen[-1]
        raise AssertionError(f"never came; the last state was {self.seen[-1]}")


def has_odds(state):
    return state["seats"][0]["equity"] is not None


def check_all_but(dead):
    """A script that lays the rest of deck A on the board, four cards at a time."""
    faces = [rank + suit for rank in "AKQJT98765432" for suit in "shdc" if rank + suit != dead]
    piles = [f"place board{n // 4 % 5 + 1} {face}" for n, face in enumerate(faces)]
    return "".join(
        "\n".join([*piles[n : n + 20], "wait 3", "lift all", "wait 0.5\n"]) for n in (0, 20, 40)
    )
