"""Options that several commands share, and the folder and settings that they name."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Annotated

import platformdirs
import typer

from table import settings
from table.errors import UserError, trying_to
from table.settings import GameName, Settings
from table.sim import script
from table.sim.script import Script
from table.storage.database import make_folder, open_database
from table.storage.lock import sole_use

# The installer's command and unit set XDG_DATA_HOME, which makes this /var/lib/pokertable.
_USUAL_FOLDER = platformdirs.user_data_path("pokertable")

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The data folder.", show_default=str(_USUAL_FOLDER)),
]
Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="The settings file.", show_default="table.toml in the data folder"
    ),
]
Game = Annotated[
    GameName | None,
    typer.Option(case_sensitive=False, help="The game.", show_default="as in the settings"),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def data_folder(data: Path | None) -> Path:
    return data or _USUAL_FOLDER


def used_data_folder(data: Path | None) -> Path:
    """A command that only looks things up must not make a mistyped folder."""
    if not (folder := data_folder(data)).is_dir():
        raise UserError(
            f"There is no data folder {folder}. Start 'pokertable serve' or enrol a deck first, "
            "or name the folder with --data."
        )
    return folder


def used_database(data: Path | None) -> AbstractContextManager[Connection]:
    return open_database(used_data_folder(data))


@contextmanager
def lock_folder(folder: Path | None) -> Iterator[tuple[Path, Connection]]:
    """Sole use of a data folder and its database. None takes a throw-away folder."""
    with nullcontext(folder) if folder else TemporaryDirectory(prefix="pokertable-") as name:
        path = make_folder(Path(name))
        with sole_use(path), open_database(path) as database:
            yield path, database


def settings_file(config: Path | None, folder: Path) -> Path:
    return config or folder / "table.toml"


def load_settings(config: Path | None, folder: Path) -> Settings:
    file = settings_file(config, folder)
    return settings.load(file) if config or file.exists() else Settings()


def load_script(path: str, default: Settings) -> Script:
    """A path of - is standard input."""
    source = path if (named := path != "-") else sys.stdin.fileno()
    try:
        with trying_to(f"read {path}"), open(source, encoding="utf-8-sig", closefd=named) as file:
            return script.parse(file.read(script.MAX_CHARACTERS + 1), default)
    except UnicodeDecodeError as error:
        raise UserError("The script is not UTF-8 text. Save it again as UTF-8.") from error
