import asyncio
import time
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import FileResponse

from table.errors import UserError
from table.server.guard.gate import BACKUP_PATH
from table.server.routes.common import TheHouse
from table.storage import backup
from table.storage.trouble import trouble

router = APIRouter(tags=["backup"])

_BYTES = "application/octet-stream"
_FILE = {"content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}


async def _scratch_file(house: TheHouse) -> AsyncIterator[Path]:
    """In the data folder, which is private, and not in a /tmp that may be memory."""
    try:
        with TemporaryDirectory(".partial", ".pokertable-", house.keeper.folder) as folder:
            yield Path(folder, "backup.db")
    except OSError as error:
        raise trouble(house.keeper.folder, error) from error


ScratchFile = Annotated[Path, Depends(_scratch_file)]


@router.get(BACKUP_PATH, response_class=FileResponse, responses={200: _FILE})
async def download_backup(house: TheHouse, file: ScratchFile) -> FileResponse:
    """The decks, players and finished hands, without the cards that were never shown."""
    async with house.one_at_a_time:
        await asyncio.to_thread(backup.back_up_shown, house.keeper.folder, file)
    name = time.strftime("pokertable-%Y-%m-%d.db")
    return FileResponse(file, media_type=_BYTES, filename=name)


@router.put(BACKUP_PATH, status_code=204, openapi_extra={"requestBody": _FILE})
async def restore_backup(house: TheHouse, request: Request, file: ScratchFile) -> None:
    """Between hands, replaces the decks, players and finished hands. The old ones are kept."""
    with file.open("wb") as upload:
        async for chunk in request.stream():
            await asyncio.to_thread(upload.write, chunk)
    async with house.one_at_a_time:
        house.deck_work.start(None)
        try:
            await asyncio.to_thread(backup.restore, house.keeper.folder, file)
        except UserError as error:
            raise UserError(str(error).replace(str(file), "That file")) from error
        await house.keeper.do(lambda database: None)
