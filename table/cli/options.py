"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from table import settings
from table.settings import Settings

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The data folder.", show_default="~/.local/share/pokertable"),
]
Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="The settings file.", show_default="table.toml in the data folder"
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def data_folder(data: Path | None) -> Path:
    return data or platformdirs.user_data_path("pokertable")


def load_settings(config: Path | None, folder: Path) -> Settings:
    usual = folder / "table.toml"
    return settings.load(config or usual) if config or usual.exists() else Settings()
