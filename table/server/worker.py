"""Answers questions of odds, and replays hands, one at a time in a process of low priority.

A thread would share the GIL with the table, and so could hold up a card. The process is started by
a question and ended when none has come for a while, so that its memory is the table's again.
"""

import asyncio
import os
import pickle
import signal
import socket

from fastapi import HTTPException

from table.errors import UserError
from table.odds_page import worker
from table.odds_page.worker import Job
from table.server import limits
from table.server.queue import Queue

_IDLE_S = 300.0


class Worker:
    def __init__(self) -> None:
        self.engine_ready = asyncio.Event()  # the process is forked, and shares it
        self._process: _Process | None = None
        self._queue = Queue("The table has other odds to count first.")
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, job: Job, address: str) -> memoryview:
        async with self._queue.turn(address):
            good, body = await self._do(job)
        if not good:
            raise UserError(bytes(body).decode())
        return body

    def dismiss(self) -> None:
        if process := self._process:
            self._process = None
            process.end()

    async def _do(self, job: Job) -> tuple[bool, memoryview]:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(limits.QUESTION_S):
                reply = await self._exchange(job)
        except BaseException as error:
            self.dismiss()  # or its answer would be taken for the next question's
            if isinstance(error, OSError | EOFError):
                raise HTTPException(503, "The odds could not be counted. Try again.") from error
            raise
        self._idle = asyncio.get_running_loop().call_later(_IDLE_S, self.dismiss)
        return reply

    async def _exchange(self, job: Job) -> tuple[bool, memoryview]:
        await self.engine_ready.wait()
        if self._process and self._process.has_ended():
            self.dismiss()
        self._process = self._process or _Process()
        return await self._process.exchange(job)


class _Process:
    def __init__(self) -> None:
        self._line, theirs = socket.socketpair()
        with theirs:
            self.pid = worker.fork(theirs)
        self._line.setblocking(False)

    def has_ended(self) -> bool:
        return bool(os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT))

    def end(self) -> None:
        os.kill(self.pid, signal.SIGKILL)
        waited = asyncio.get_running_loop().run_in_executor(None, os.waitpid, self.pid, 0)
        waited.add_done_callback(lambda _: self._line.close())

    async def exchange(self, job: Job) -> tuple[bool, memoryview]:
        await asyncio.get_running_loop().sock_sendall(self._line, pickle.dumps(job))
        body = bytearray()
        while True:
            good, size = worker.HEADER.unpack(await self._receive(worker.HEADER.size))
            if not size:
                return good, memoryview(body)
            body += await self._receive(size)
            await asyncio.sleep(0)  # for the table

    async def _receive(self, size: int) -> memoryview:
        whole = rest = memoryview(bytearray(size))
        while rest:
            if not (got := await asyncio.get_running_loop().sock_recv_into(self._line, rest)):
                raise EOFError
            rest = rest[got:]
        return whole
