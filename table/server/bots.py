"""Asks the seated bots on a thread, so that no bot holds up a card or a screen."""

import asyncio

from table.seated_bots import SeatedBots


class BotRunner:
    def __init__(self, seated: SeatedBots) -> None:
        self._seated, self._due = seated, asyncio.Event()
        self.asking = False

    def tick(self) -> None:
        if not self.asking and self._seated.due():
            self.asking = True
            self._due.set()

    async def run(self) -> None:
        while await self._due.wait():
            self._due.clear()
            if question := self._seated.due():
                self._seated.answer(question, await asyncio.to_thread(question.ask))
            self.asking = False
