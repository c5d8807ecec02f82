import asyncio
from typing import Annotated

import tomlkit
from fastapi import APIRouter
from pydantic import Field
from tomlkit.exceptions import TOMLKitError

from table import settings
from table.errors import UserError
from table.server.console import HostSettings
from table.server.routes.dependencies import Body, TheServices
from table.settings import GameName, TimingSection
from table.storage import settings_file

router = APIRouter(prefix="/api/host", tags=["settings"])


class Changes(Body):
    """Those that are left out stay as they are."""

    game: GameName | None = None
    folded_cards_dead: bool | None = None
    publish_hands: bool | None = None
    replay_hands: bool | None = None
    delay_s: Annotated[float, Field(ge=0, le=3600)] | None = None
    fold_s: Annotated[float, Field(gt=0, le=600)] | None = None


@router.patch("/settings")
async def change_settings(services: TheServices, changes: Changes) -> HostSettings:
    """Saves them in the file. A new game or less secrecy is announced, for the next hand."""

    def apply(values: tomlkit.TOMLDocument) -> None:
        for key, value in changes.model_dump(exclude_none=True).items():
            section = "timing" if key in TimingSection.model_fields else "table"
            values.setdefault(section, {})[key] = value

    async with services.change_lock:
        try:
            await asyncio.to_thread(settings_file.edit, services.settings_file, apply)
        except (OSError, TOMLKitError, TypeError, UnicodeError, UserError) as error:
            raise UserError(
                f"Nothing was changed, as {services.settings_file} can't be saved: {error}"
            ) from error
        # The file may have other changes, which wait for a restart.
        apply(values := tomlkit.parse(tomlkit.dumps(services.table.settings.model_dump())))
        services.table.set_settings(settings.check(values.unwrap()))
    return HostSettings.of(services.table.settings)
