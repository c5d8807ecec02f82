"""The worker's process. It takes pickled jobs from a socket, until that is closed."""

import gc
import logging
import os
import pickle
import signal
import socket
import struct
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from pydantic import BaseModel

log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], BaseModel | Iterator[bytes]]

# Before each piece of a reply: whether the question was good, and its size. An empty one ends it.
HEADER = struct.Struct("?I")


def do(job: Job) -> tuple[bool, Iterable[bytes]]:
    """Whether the question was a good one, and then the body of its reply or what is wrong."""
    try:
        result = job()
    except ValueError as error:
        return False, [str(error).encode(errors="replace")]
    return True, [result.model_dump_json().encode()] if isinstance(result, BaseModel) else result


def fork(line: socket.socket) -> int:
    """A copy of this process shares its engine, where a new one would load 65 MB of its own.

    No other thread may be compiling, since the copy would wait for numba's lock for ever.
    """
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of threads
        if pid := os.fork():
            return pid
    try:
        _leave_the_table(but_for=line.fileno())
        _work(line)
    except Exception:
        log.exception("the odds page's process failed")
    finally:
        os._exit(0)


def _leave_the_table(but_for: int) -> None:
    gc.freeze()  # so that none of the table's objects is finalised here
    os.closerange(3, but_for)  # its port, its viewers, its lock and the scanner's pipe
    os.closerange(but_for + 1, os.sysconf("SC_OPEN_MAX"))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C signals the whole group
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.nice(5)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")  # if memory runs out, we go first


def _work(line: socket.socket) -> None:
    with suppress(EOFError, ConnectionError), line.makefile("rb") as questions:
        while True:
            good, body = do(pickle.load(questions))
            for piece in filter(None, body):
                line.sendall(HEADER.pack(good, len(piece)) + piece)
            line.sendall(HEADER.pack(good, 0))
