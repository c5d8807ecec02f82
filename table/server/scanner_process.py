"""The scanner, in a process of its own, which is restarted if it dies or stalls.

Every SPI call gives up the GIL, so beside a busy thread a sweep would crawl.
"""

import asyncio
import logging
import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from firmware import HardwareError, Reading
from firmware.doctor import Examination
from hwsim import RealClock
from table.server import scanning
from table.server.scanning import Check
from table.settings import Settings
from table.sim import moves
from table.sim.moves import Move
from table.sim.readers import SimulatedReaders

log = logging.getLogger(__name__)

_START_S = 60.0  # The first reading can take this long on a small Pi that is starting.
# And for each one after. On a slow Pi the stock package takes a second for every silence.
STALL_S = {"builtin": 5.0, "mfrc522": 60.0}
_CHECK_S = 120.0  # The doctor's longest check listens to the cards twice, for 20 s each time.
_RESTART_S = 1.0
_STOP_S = 3.0


class ScannerProcess:
    def __init__(self, settings: Settings, laid_out: list[Move] | None) -> None:
        """Scans real readers, or simulated ones on which these moves have been made.

        Returns once the bus is open, or raises the HardwareError that says why it can't be.
        """
        self._settings = settings
        self._simulated = laid_out is not None
        self._check: Check | None = None
        self._readable = asyncio.Event()
        self._heard_at = time.monotonic()
        self._favoured: frozenset[int] = frozenset()
        self._standing = laid_out or []  # A restart lays the simulated table out again.
        self._spawn()
        first = HardwareError("The readers' bus does not respond. Reboot, and try again.")
        if not self._pipe.poll(_START_S) or isinstance(first := self._pipe.recv(), HardwareError):
            self.close()
            raise first

    async def feed(
        self,
        read: Callable[[Reading], None],
        lost: Callable[[float], None],
        examined: Callable[[Examination | HardwareError], None],
    ) -> None:
        """Pass on every reading, for ever. If the process fails, `lost` is told its last time."""
        while True:
            if failure := await self._relay(read, examined):
                log.error("the scanner will be restarted: %s", failure)
                lost(self._heard_at)
                self._process.kill()
                if self._check and not self._outdated:
                    self._check = None
                    examined(HardwareError(failure))
            await asyncio.to_thread(self.close)
            await asyncio.sleep(_RESTART_S if failure else 0)
            self._spawn()

    def rewire(self, settings: Settings) -> None:
        """A simulated table is built anew, with nothing on it."""
        self._settings, self._standing = settings, []
        self.check(None)

    def check(self, check: Check | None) -> None:
        """Starts a new process, which runs this first and then polls every reader that it found."""
        self._check, self._outdated = check, True
        self._readable.set()

    def favour(self, channels: frozenset[int]) -> None:
        self._favoured, self._news = channels, True

    def make(self, made: list[Move]) -> None:
        """Simulated tables only. The moves are made together, between two polls."""
        for move in made:
            self._standing = moves.standing(self._standing, move)
        self._unsent += made
        self._news = True

    def close(self) -> None:
        self._pipe.close()  # The process takes this as its cue to free the hardware.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_S)
        self._process.kill()

    def _spawn(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        self._unsent: list[Move] = []
        self._news, self._outdated = True, False
        simulate = (
            partial(SimulatedReaders, self._settings, RealClock()) if self._simulated else None
        )
        with theirs:
            # multiprocessing's own would import the whole command again, and start a third process.
            command = sys.executable, "-P", "-m", scanning.__name__, str(theirs.fileno())
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()])
            self._pipe.send((self._settings.scanner_wiring, self._check, simulate, self._standing))

    async def _relay(
        self, read: Callable[[Reading], None], examined: Callable[[Examination], None]
    ) -> str | None:
        """Returns why the readings stopped, unless it is that another process is wanted."""
        loop, readable, pipe = asyncio.get_running_loop(), self._readable, self._pipe
        loop.add_reader(pipe, readable.set)
        patience_s = _CHECK_S if self._check else _START_S
        readable.clear()
        try:
            while not self._outdated:
                with suppress(TimeoutError):
                    async with asyncio.timeout(patience_s):
                        await readable.wait()
                if not (readable.is_set() or pipe.poll()):  # It may be we who were held up.
                    return f"it sent nothing for {patience_s:g} s"
                readable.clear()
                while pipe.poll() and not self._outdated:
                    if isinstance(message := pipe.recv(), HardwareError):
                        return str(message)
                    patience_s = STALL_S[self._settings.readers.driver]
                    if isinstance(message, Examination):
                        self._check = None
                        examined(message)
                    else:
                        self._heard_at = message.at
                        read(message)
                # Only now, when it has just spoken: writing to a stalled process could block us.
                if self._news and not (self._outdated or self._check):
                    pipe.send((self._favoured, self._unsent))
                    self._news, self._unsent = False, []
        except (EOFError, OSError):
            return "its process ended"
        finally:
            loop.remove_reader(pipe)
        return None
