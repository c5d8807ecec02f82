import asyncio
from typing import Any

import tomlkit
from fastapi import APIRouter

from table import settings
from table.server.routes.dependencies import Body, TheServices
from table.storage import settings_file
from table.views.settings import SETTINGS, HostSettings, model, values

router = APIRouter(prefix="/api/host", tags=["settings"])


Changes = model(
    "Changes", Body, "Those that are left out stay as they are.", lambda kind: (kind | None, None)
)


@router.patch("/settings", response_model=HostSettings)
async def change_settings(services: TheServices, changes: Changes) -> Any:  # type: ignore[valid-type]
    """Saves them in the file. A new game or less secrecy is announced, for the next hand."""

    def apply(document: tomlkit.TOMLDocument) -> None:
        for key, value in vars(changes).items():
            if value is not None:
                document.setdefault(SETTINGS[key].section, {})[key] = value

    async with services.change_lock:
        await asyncio.to_thread(settings_file.save, services.settings_file, apply)
        # The file may have other changes, which wait for a restart.
        apply(running := tomlkit.parse(tomlkit.dumps(services.table.settings.model_dump())))
        services.table.configure(settings.check(running.unwrap()))
    return values(services.table.settings)
