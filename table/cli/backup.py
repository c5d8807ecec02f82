"""`backup` and `restore`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from table.cli.options import Data, data_folder, settings_file, used_data_folder
from table.errors import UserError
from table.storage import backup as backups


def backup(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A new file, or a folder to put a dated one in.")
    ],
    data: Data = None,
) -> None:
    """Copy the decks, players and finished hands to one file. The table may be running."""
    folder = used_data_folder(data)
    if file.endswith("/") and not Path(file).is_dir():  # A Path would drop the slash.
        raise UserError(f"There is no folder {file}. Make it, or choose another.")
    made = backups.back_up(folder, Path(file))
    typer.echo(f"Backed up to {made}. It holds the cards of finished hands, so keep it private.")
    if (settings := settings_file(None, folder)).exists():
        typer.echo(f"The settings are not in it. To keep them too, copy {settings}.")


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file that 'backup' made.")],
    data: Data = None,
) -> None:
    """Replace the decks, players and finished hands with a backup's. The old ones are saved."""
    folder = data_folder(data)
    old = backups.restore(folder, Path(file))
    typer.echo(f"Restored {file} into {folder}.")
    if old and old.problem:
        typer.echo(f"The database that was there {old.problem}. It is now {old.kept_at}.")
    elif old:
        undo = ["pokertable", "restore", str(old.kept_at), *(["--data", str(data)] if data else [])]
        typer.echo(f"What was there is saved. To go back to it, run: {shlex.join(undo)}")
