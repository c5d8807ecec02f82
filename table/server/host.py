"""The route by which the host gives commands."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel

from table.errors import UserError
from table.host import commands
from table.server.api import bearer
from table.server.door import Door
from table.table import Table


class CommandRequest(BaseModel):
    command: str


class CommandReply(BaseModel):
    reason: str


def routes(table: Table, door: Door) -> APIRouter:
    async def only_the_host(key: Annotated[str | None, Depends(bearer)]) -> None:
        if not door.is_host(key):
            message = "This needs the host's key. Run 'pokertable links --json' on the table."
            raise HTTPException(401, message, headers={"WWW-Authenticate": "Bearer"})

    router = APIRouter(dependencies=[Depends(only_the_host)])

    @router.post("/api/host")
    async def give_command(request: CommandRequest) -> CommandReply:
        try:
            command = commands.parse(request.command, table.settings.table.seats)
        except UserError as error:
            raise HTTPException(400, str(error)) from error
        if refusal := table.command(command):
            raise HTTPException(409, refusal)
        return CommandReply(reason=next(r for r in reversed(table.reasons) if "the host" in r))

    return router
