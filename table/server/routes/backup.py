import asyncio
import time
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import FileResponse

from table.errors import UserError
from table.server.middleware.request_checks import BACKUP_PATH
from table.server.routes.dependencies import TheServices
from table.storage import backup
from table.storage.errors import disk_errors

router = APIRouter(tags=["backup"])

_BYTES = "application/octet-stream"
_FILE = {"content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}


async def _scratch_file(services: TheServices) -> AsyncIterator[Path]:
    """It is in the data folder, which is private, since /tmp may be memory."""
    data = services.persistence.folder
    with disk_errors(data), TemporaryDirectory(".partial", ".pokertable-", data) as folder:
        yield Path(folder, "backup.db")


ScratchFile = Annotated[Path, Depends(_scratch_file)]


@router.get(BACKUP_PATH, response_class=FileResponse, responses={200: _FILE})
async def download_backup(services: TheServices, file: ScratchFile) -> FileResponse:
    """The decks, players and finished hands, without the cards that were never shown."""
    async with services.change_lock:
        await asyncio.to_thread(backup.back_up_shown, services.persistence.folder, file)
    name = time.strftime("pokertable-%Y-%m-%d.db")
    return FileResponse(file, media_type=_BYTES, filename=name)


@router.put(BACKUP_PATH, status_code=204, openapi_extra={"requestBody": _FILE})
async def restore_backup(services: TheServices, request: Request, file: ScratchFile) -> None:
    """Between hands, replaces the decks, players and finished hands. The old ones are kept."""
    with file.open("wb") as upload:
        async for chunk in request.stream():
            await asyncio.to_thread(upload.write, chunk)
    async with services.change_lock:
        services.enrolment.start(None)
        try:
            await asyncio.to_thread(backup.restore, services.persistence.folder, file)
        except UserError as error:
            raise UserError(str(error).replace(str(file), "That file")) from error
        await services.persistence.write(lambda database: None)
