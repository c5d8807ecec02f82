"""`backup` and `restore`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from table.cli.options import Data, data_folder, used_data_folder
from table.errors import UserError
from table.storage import backup as backups

_Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="The settings file.", show_default="the one that the table last used"
    ),
]


def backup(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or a folder to put a dated one in.")
    ],
    data: Data = None,
    config: _Config = None,
) -> None:
    """Copy the hands, decks, players, stacks and settings to one file. The table may be running."""
    folder = used_data_folder(data)
    if file.endswith("/") and not Path(file).is_dir():  # A Path would drop the slash.
        raise UserError(f"There is no folder {file}. Make it, or choose another.")
    if config and not config.is_file():
        raise UserError(f"There is no settings file {config}. Check the path.")
    made = backups.back_up(folder, Path(file), config)
    typer.echo(f"Backed up to {made.file}. It holds hidden cards, so keep it private.")
    for note in made.notes:
        typer.echo(note)


def restore(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A backup.", readable=False)
    ] = None,
    data: Data = None,
    config: _Config = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Take no backup, and start with no decks or hands.")
    ] = False,
) -> None:
    """Replace the hands, decks, players, stacks and settings. The old ones are saved."""
    if afresh == bool(file):
        raise UserError("Name a backup, as in 'pokertable restore friday.db', or give --afresh.")
    folder = data_folder(data)
    kept_at, problem, notes = backups.restore(folder, file, config)
    typer.echo(f"Restored {file} into {folder}." if file else f"Started afresh in {folder}.")
    for note in notes:
        typer.echo(note)
    if kept_at and problem:
        typer.echo(f"The database that was there {problem}. It is now {kept_at}.")
    elif kept_at:
        undo = ["pokertable", "restore", str(kept_at)]
        for option, value in (("--data", data), ("--config", config)):
            undo += [option, str(value)] if value else []
        typer.echo(f"What was there is saved. To go back to it, run: {shlex.join(undo)}")
