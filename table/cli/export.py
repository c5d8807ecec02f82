"""`hands export`."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer

from table.cli.new_file import new_file
from table.cli.options import Data, used_database
from table.errors import UserError, trying_to
from table.history import export
from table.history.export import Batch, Choice, HandsFormat
from table.storage import players
from table.wording import counted

_SUFFIXES = {".csv": HandsFormat.CSV, ".phh": HandsFormat.PHH, ".phhs": HandsFormat.PHH}
_MOST = 10**9
_TO = "A new .csv or .phhs file, a .phh file for one hand, or a folder for a .phh file each."


def export_hands(
    to: Annotated[Path, typer.Argument(metavar="FILE", help=_TO)],
    format: Annotated[
        HandsFormat | None, typer.Option(case_sensitive=False, show_default="by the file's name")
    ] = None,
    night: Annotated[int | None, typer.Option(min=1, max=_MOST, help="Only this night.")] = None,
    player: Annotated[str | None, typer.Option(help="Only hands dealt to this player.")] = None,
    hand: Annotated[int | None, typer.Option(min=1, max=_MOST, help="Only this hand.")] = None,
    data: Data = None,
) -> None:
    """Write finished hands as PHH or CSV, without the cards that were never shown."""
    format, suffix = _format(to, format), to.suffix.lower()
    if suffix == ".phh" and not hand:
        raise UserError("A .phh file holds one hand. Name it with --hand, or write a .phhs file.")
    with used_database(data) as database, database:
        database.execute("BEGIN")  # The table may be adding hands.
        choice = export.choose(database, night, _id(database, player), hand)
        batches = _batches(database, format, choice)
        if format is HandsFormat.PHH and suffix not in _SUFFIXES:
            count = _write_each(to, batches)
        else:
            count = _write_all(to, format, batches, alone=suffix == ".phh")
    typer.echo(f"Wrote {counted(count, 'hand')} to {to}.")


def _format(to: Path, asked: HandsFormat | None) -> HandsFormat:
    named = _SUFFIXES.get(to.suffix.lower())
    if asked and named and asked is not named:
        raise UserError(f"{to.name} is not a name for {asked.name}. Leave out --format.")
    if to.suffix and not (asked or named or to.is_dir()):
        raise UserError(f"Can't tell the format of {to.name}. End it in .csv, .phhs or .phh.")
    return asked or named or HandsFormat.PHH


def _id(database: Connection, name: str | None) -> int | None:
    if name is None:
        return None
    if player := players.find(database, name):
        return player.id
    raise UserError(f"There is no player called {name}. See 'pokertable players list'.")


def _batches(database: Connection, format: HandsFormat, rest: Choice | None) -> Iterator[Batch]:
    while rest:
        batch = export.batch(database, format, rest)
        for number in batch.damaged:
            typer.echo(f"Hand {number} is damaged, and is left out.", err=True)
        rest = batch.rest
        yield batch


def _write_all(to: Path, format: HandsFormat, batches: Iterator[Batch], alone: bool) -> int:
    count = 0
    with new_file(to) as file:
        file.write(export.heading(format).encode())
        for texts, _, damaged in batches:
            file.write(export.joined(format, texts, alone).encode())
            file.write(export.left_out(format, damaged).encode())
            count += len(texts)
    return count


def _write_each(folder: Path, batches: Iterator[Batch]) -> int:
    with trying_to(f"make {folder}", "Choose another."):
        folder.mkdir(exist_ok=True)
        if any(folder.glob("*.phh")):
            raise UserError(f"{folder} has .phh files already. Choose a new folder.")
    count = 0
    for texts, _, _ in batches:
        for number, text in texts.items():
            with new_file(folder / f"{number}.phh") as file:
                file.write(text.encode())
        count += len(texts)
    return count
