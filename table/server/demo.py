"""What only the demo has: table scripts over HTTP, and a dealer."""

import asyncio
from collections.abc import Callable
from random import Random

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from table.errors import UserError
from table.hand import Command
from table.server.api import VisitorsView
from table.sim import script
from table.sim.expectations import Expect, UnmetError
from table.sim.moves import Move
from table.sim.readers import Build
from table.sim.script import Show, Step, Wait
from table.sim.turns import Turns
from table.table import Table
from table.views import Demo, Snapshot, View

MAX_CHARACTERS = 20_000
MAX_WAIT_S = 120


class ScriptRequest(BaseModel):
    script: str


class ScriptReply(BaseModel):
    shown: list[Snapshot] = []
    refused: list[str] = []


class DemoTable:
    def __init__(
        self, table: Table, send: Callable[[list[Move]], None], rng: Random, self_dealing: bool
    ) -> None:
        self._table = table
        self._turns = Turns(table.settings, rng, send)
        self._self_dealing = asyncio.Event()
        self._switch(Demo(self_dealing=self_dealing))

    async def deal(self) -> None:
        while await self._self_dealing.wait():
            await asyncio.sleep(self._turns.play())

    def routes(self) -> APIRouter:
        router = APIRouter(prefix="/api/sim")

        @router.post("")
        async def run_script(request: ScriptRequest, view: VisitorsView) -> ScriptReply:
            try:
                return await self._run(self._check(request.script), view)
            except UserError as error:
                raise HTTPException(400, str(error)) from error
            except UnmetError as error:
                raise HTTPException(409, str(error)) from error

        @router.post("/card", status_code=204)
        async def next_card() -> None:
            self._switch(Demo(self_dealing=False))
            self._turns.next_card()

        @router.put("/dealer", status_code=204)
        async def switch_dealer(demo: Demo) -> None:
            self._switch(demo)

        return router

    def _switch(self, demo: Demo) -> None:
        if demo.self_dealing:
            self._self_dealing.set()
        else:
            self._self_dealing.clear()
            self._turns.pause()
        self._table.set_demo(demo)

    def _check(self, text: str) -> list[tuple[int, Step]]:
        if len(text) > MAX_CHARACTERS:
            raise UserError(f"A script sent here can have {MAX_CHARACTERS:,} characters. Split it.")
        ours = self._table.settings
        settings, steps, build = script.parse(text, ours)
        if (settings.model_dump(), build) != (ours.model_dump(), Build()):
            raise UserError(
                f"The script's table line asks for another table than this one, which has "
                f"{ours.table.seats} seats. Leave the line out, or use 'pokertable sim run'."
            )
        if sum(step.seconds for _, step in steps if isinstance(step, Wait)) > MAX_WAIT_S:
            raise UserError(f"A script sent here can wait {MAX_WAIT_S} s in all. Split it.")
        return steps

    async def _run(self, steps: list[tuple[int, Step]], allowed: View) -> ScriptReply:
        """`show` and `expect` see no more than the sender may."""
        reply = ScriptReply()
        for line, step in steps:
            match step:
                case Wait(seconds):
                    await asyncio.sleep(seconds)
                case Show(view):
                    reply.shown.append(self._table.snapshot(allowed if view is View.LIVE else view))
                case Expect():
                    step.check(line, self._table, allowed)
                case Command():
                    if refusal := self._table.command(step):
                        reply.refused.append(f"line {line}: {refusal}")
                case _:
                    self._turns.make(step)
        return reply
