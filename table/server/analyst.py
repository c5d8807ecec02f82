"""Answers the odds page's questions, one at a time, in a process of low priority.

A thread would share the GIL with the table, and so could hold up a card. The process is started by
a question and ended when none has come for a while, so that its memory is the table's again.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from contextlib import suppress

from fastapi import HTTPException

from table.errors import UserError
from table.explorer.worker import Job
from table.server.guard import limits

_IDLE_S = 300.0


class Analyst:
    def __init__(self) -> None:
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._asking = Counter[str]()
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, job: Job, address: str) -> bytes:
        theirs, all_told = self._asking[address], self._asking.total()
        if theirs >= limits.QUESTIONS or all_told >= limits.ALL_QUESTIONS:
            raise HTTPException(429, "The table has other odds to count first. Try again shortly.")
        self._asking += Counter([address])
        try:
            async with self._turn:
                good, body = await self._do(job)
        finally:
            self._asking -= Counter([address])
        if not good:
            raise UserError(body.decode())
        return body

    def dismiss(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()

    async def _do(self, job: Job) -> tuple[bool, bytes]:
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

    async def _exchange(self, job: Job) -> tuple[bool, bytes]:
        if not self._process or self._process.returncode is not None:
            command = sys.executable, "-P", "-m", "table.explorer.worker"
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        questions.write(pickle.dumps(job))
        good, size = map(int, (await answers.readuntil()).split())
        return bool(good), await answers.readexactly(size)
