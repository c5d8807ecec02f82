"""Answers questions of odds, and replays hands, one at a time in a process of low priority.

A thread would share the GIL with the table, and so could hold up a card. The process is a fork,
which shares the engine where a new one would load 65 MB of its own. It is started by a question and
ended when none has come for a while, so that its memory is the table's again.
"""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.context import ForkProcess
from pathlib import Path
from typing import TypeAlias

from fastapi import HTTPException
from pydantic import BaseModel

from table.errors import UserError
from table.server import limits
from table.server.visitor_queue import Queue

log = logging.getLogger(__name__)

Job: TypeAlias = Callable[[], BaseModel | Iterator[bytes]]

_IDLE_S = 300.0


class Worker:
    def __init__(self) -> None:
        # A fork made while the engine was compiling would wait for numba's lock for ever.
        self.engine_ready = asyncio.Event()
        self._process: ForkProcess | None = None
        self._queue = Queue("The table has other odds to count first.")
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, job: Job, address: str) -> memoryview:
        async with self._queue.turn(address):
            if self._idle:
                self._idle.cancel()
            try:
                async with asyncio.timeout(limits.QUESTION_S):
                    reply = await self._exchange(job)
            except BaseException as error:
                self.dismiss()  # Its answer would be taken for the next question's.
                if isinstance(error, OSError | EOFError):
                    raise HTTPException(503, "The odds could not be counted. Try again.") from error
                raise
            self._idle = asyncio.get_running_loop().call_later(_IDLE_S, self.dismiss)
        if isinstance(reply, str):
            raise UserError(reply)
        return reply

    def dismiss(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            asyncio.get_running_loop().run_in_executor(None, process.join)

    async def _exchange(self, job: Job) -> memoryview | str:
        await self.engine_ready.wait()
        if not (self._process and self._process.is_alive()):
            self._pipe, theirs = multiprocessing.Pipe()
            with theirs:
                process = ForkProcess(target=_serve, args=[theirs], daemon=True)
                process.start()
            self._process = process
        return await asyncio.to_thread(_request, self._pipe, job)


def _request(pipe: Connection, job: Job) -> memoryview | str:
    """This blocks until the reply is whole, or the process has ended."""
    pipe.send(job)
    body = bytearray()
    while isinstance(message := pipe.recv(), bytes):
        body += message
    return memoryview(body) if message is None else str(message)


def reply_to(job: Job) -> Iterator[bytes | str | None]:
    """The body in pieces, so that the process never holds a large one, and then None.

    A bad question gets only the sentence that says what is wrong.
    """
    try:
        result = job()
    except ValueError as error:
        yield str(error).encode(errors="replace").decode()
        return
    yield from [result.model_dump_json().encode()] if isinstance(result, BaseModel) else result
    yield None


def _serve(pipe: Connection) -> None:
    """This runs in the process, until the daemon's end of the pipe closes."""
    try:
        _detach(keep=pipe.fileno())
        with suppress(EOFError, ConnectionError):
            while True:
                for message in reply_to(pipe.recv()):
                    pipe.send(message)
    except Exception:  # multiprocessing would print its message, which may name a hidden card.
        log.exception("the odds page's process failed")


def _detach(keep: int) -> None:
    gc.freeze()  # None of the table's objects may be finalised here.
    os.closerange(3, keep)  # These are the table's port, viewers, lock and scanner.
    os.closerange(keep + 1, os.sysconf("SC_OPEN_MAX"))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C signals the whole group.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.nice(5)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")  # If memory runs out, we go first.
