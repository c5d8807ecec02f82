"""What runs in the scanner's process. It imports little, so that it is small and quick to replace.

It is first sent the wiring, any check of the doctor's, any simulation, and the moves made on that.
It sends what the check found, and then readings.
"""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, TypeAlias

from firmware import Clock, HardwareError, Scanner, Wiring

if TYPE_CHECKING:
    from firmware.doctor import Examination
    from table.sim.moves import Move
    from table.sim.readers import SimulatedReaders

Check: TypeAlias = Callable[[Wiring, Clock], "Examination"]


def _scan(
    pipe: Connection,
    wiring: Wiring,
    check: Check | None,
    simulate: "Callable[[], SimulatedReaders] | None",
    made: "list[Move]",
) -> None:
    readers = simulate() if simulate else None
    clock: Clock = readers.rig.clock if readers else time
    while readers and made:
        readers.make(made.pop(0))
    try:
        with readers.rig.pi.installed() if readers else nullcontext():
            if check:
                pipe.send(exam := check(wiring, clock))
                wiring = replace(wiring, channels=tuple(sorted({*wiring.channels, *exam.readers})))
            scanner = Scanner(wiring, clock)
    except HardwareError as error:
        pipe.send(error)
        return
    with closing(scanner):
        while True:
            while readers and made:
                readers.make(made.pop(0))
            pipe.send(next(scanner))
            if pipe.poll():
                favoured, made = pipe.recv()
                scanner.favour(favoured)


if __name__ == "__main__":
    # Ctrl-C and systemd may signal the whole group. The daemon closes the pipe when it is ready.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with suppress(EOFError, OSError), Connection(int(sys.argv[1])) as daemon:
        _scan(daemon, *daemon.recv())
