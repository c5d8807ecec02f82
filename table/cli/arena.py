"""`arena`, a match between bots."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from enum import StrEnum
from itertools import count
from math import ceil
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_json
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from table.arena import match as matches
from table.arena import record
from table.arena.hand import Hand
from table.arena.match import Score, Standing
from table.arena.sitting import BLINDS, STACK, Match
from table.bots import roster
from table.cli.new_file import new_file
from table.cli.options import Json
from table.commands import bots as bot_names
from table.errors import UserError
from table.history import export
from table.history.export import HandsFormat
from table.wording import counted

_FORMATS = {
    ".phhs": HandsFormat.PHH,
    ".csv": HandsFormat.CSV,
    ".txt": HandsFormat.POKERSTARS,
    ".ohh": HandsFormat.OHH,
}
_BOTS = f"2 to 9 of: {', '.join(bot_names.BUILT_IN)}, an http:// address, or a .py file."
_EXPORT = "Write the hands to a new .phhs, .csv, .ohh or PokerStars .txt file."
_FEW_DEALS = 200


class _Limit(StrEnum):
    FIXED = "fixed-limit"
    NONE = "no-limit"


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=_BOTS)],
    hands: Annotated[int, typer.Option(min=1, max=10**7, help="How many to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same match.")] = 0,
    limit: Annotated[_Limit, typer.Option(case_sensitive=False)] = _Limit.NONE,
    to: Annotated[Path | None, typer.Option("--export", metavar="FILE", help=_EXPORT)] = None,
    as_json: Json = False,
) -> None:
    """Play a match of hold'em between bots, and say who won by how much."""
    if not 2 <= len(bots) <= 9:
        raise UserError(f"A match takes 2 to 9 bots, not {len(bots)}. Try: arena house caller")
    match = Match(tuple(bots), ceil(hands / len(bots)), seed, limit.value, keeps_hands=bool(to))
    with redirect_stdout(sys.stderr):  # A bot may print.
        score = _play(match, to)
    standings = score.standings()
    if as_json:
        result = {"hands": score.hands, "bots": [each._asdict() for each in standings]}
        typer.echo(to_json(result).decode())
    else:
        _print(standings, match)
    for name, *_, faults in standings:
        for fault, times in faults.items():
            often = counted(times, "time")
            typer.echo(f"{name} {fault}, and so checked or folded: {often}.", err=True)


def _play(match: Match, to: Path | None) -> Score:
    for bot in match.bots:
        roster.named_or_written(bot)
    score, errors = Score(match), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # With auto_refresh, its thread would be running when the workers are forked.
    bar = Progress(*columns, console=errors, auto_refresh=False, disable=not errors.is_terminal)
    with _writing(to, match.bots) as write, bar:
        task = bar.add_task("Hands", total=match.deals * len(match.bots))
        for played in matches.play(
            match, progress=lambda n: bar.update(task, advance=n, refresh=True)
        ):
            score.add(played)
            write(played.hands)
    return score


def _print(standings: list[Standing], match: Match) -> None:
    figures = (Column(title, justify="right") for title in ("bb/100", "95% interval"))
    table = Table(Column("Bot", overflow="fold"), *figures, "", box=None, pad_edge=False)
    few = match.deals < _FEW_DEALS
    for name, won, error, _ in standings:
        verdict = "can't tell" if few or abs(won) <= error else "wins" if won > 0 else "loses"
        verdict = "level" if not (few or won or error) else verdict
        table.add_row(Text(name), f"{won:+,.1f}", f"± {error:,.1f}", verdict)
    Console(highlight=False).print(table)
    typer.echo(
        f"{counted(match.deals * len(standings), 'hand')} of {match.limit} hold'em with "
        f"{STACK // BLINDS[1]} big blinds each: {counted(match.deals, 'deal')}, played from every "
        f"seat. The seed was {match.seed}."
    )
    if few:
        enough = _FEW_DEALS * len(standings)
        typer.echo(f"So few may lack the rare large pots. Play at least --hands {enough}.")


@contextmanager
def _writing(to: Path | None, bots: tuple[str, ...]) -> Iterator[Callable[[list[Hand]], object]]:
    if not to:
        yield lambda _: None
        return
    if not (format := _FORMATS.get(to.suffix.lower())):
        raise UserError(f"Can't tell the format of {to.name}. End it in {', '.join(_FORMATS)}.")
    # An address may hold a password.
    short = ("web bot" if bot_names.is_an_address(bot) else Path(bot).stem for bot in bots)
    names = {seat: f"{name} {seat}" for seat, name in enumerate(short, start=1)}
    numbers, began_at = count(1), time.time()

    def write(hands: list[Hand]) -> None:
        records = [record.of(hand, next(numbers), began_at) for hand in hands]
        file.write(export.published(format, records, names).encode())

    with new_file(to) as file:
        file.write(export.heading(format).encode())
        yield write
