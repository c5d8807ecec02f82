"""The scanner, in a process of its own.

Every SPI call gives up the GIL, so beside a busy thread a sweep would crawl.
"""

import asyncio
import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from firmware import HardwareError, Reading, Scanner, Status
from hwsim import RealClock
from table.settings import Settings
from table.sim.moves import Move, SimulatedReaders

log = logging.getLogger(__name__)

_RESTART_S = 1.0
_STOP_S = 3.0


class ScannerProcess:
    def __init__(self, settings: Settings, simulated: bool) -> None:
        """Returns once the bus is open, or raises the HardwareError that says why it can't be."""
        self._settings = settings
        self._simulated = simulated
        self._spawn()
        if isinstance(first := self._pipe.recv(), HardwareError):
            self.close()
            raise first

    async def feed(self, read: Callable[[Reading], None]) -> None:
        """Pass on every reading, for ever. While the process is down, every reader is faulty."""
        while True:
            log.error("the scanner stopped, and will be restarted: %s", await self._relay(read))
            for channel in self._settings.layout.values():
                read(Reading(time.monotonic(), channel, Status.FAULTY))
            await asyncio.to_thread(self.close)
            await asyncio.sleep(_RESTART_S)
            self._spawn()

    def make(self, moves: list[Move]) -> None:
        """Simulated tables only. The moves are made together, between two polls."""
        with suppress(OSError):  # a restart empties the simulated table anyway
            self._pipe.send(moves)

    def close(self) -> None:
        self._pipe.close()  # which the process takes as its cue to free the hardware
        self._process.join(_STOP_S)
        self._process.kill()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_scan, args=(theirs, self._settings, self._simulated), daemon=True
        )
        with theirs:
            self._process.start()

    async def _relay(self, read: Callable[[Reading], None]) -> str:
        loop, readable, pipe = asyncio.get_running_loop(), asyncio.Event(), self._pipe
        loop.add_reader(pipe, readable.set)
        try:
            while await readable.wait():
                readable.clear()
                while pipe.poll():
                    if isinstance(message := pipe.recv(), HardwareError):
                        return str(message)
                    read(message)
        except (EOFError, OSError):
            pass
        finally:
            loop.remove_reader(pipe)
        return "its process ended"


def _scan(pipe: Connection, settings: Settings, simulated: bool) -> None:
    # Ctrl-C and systemd signal the whole group. The daemon closes the pipe when it is ready.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        readers = SimulatedReaders(settings, RealClock()) if simulated else None
        scanner = readers.scanner if readers else Scanner(settings.scanner_wiring, time)
    except HardwareError as error:
        pipe.send(error)
        return
    with closing(scanner), suppress(EOFError, OSError):
        for reading in scanner:
            pipe.send(reading)
            while readers and pipe.poll():
                for move in pipe.recv():
                    readers.make(move)
