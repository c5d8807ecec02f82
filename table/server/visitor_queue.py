"""Gives slow work to one visitor at a time, so that no crowd of them can hold up the table."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException

from table.server import limits


class Queue:
    def __init__(self, busy: str) -> None:
        """`busy` is said to a visitor for whom there is no room."""
        self._busy, self._turn, self._waiting = busy, asyncio.Lock(), Counter[str]()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        theirs, all_told = self._waiting[address], self._waiting.total()
        if theirs >= limits.QUESTIONS or all_told >= limits.ALL_QUESTIONS:
            raise HTTPException(429, f"{self._busy} Try again shortly.")
        self._waiting += Counter([address])
        try:
            async with self._turn:
                yield
        finally:
            self._waiting -= Counter([address])
