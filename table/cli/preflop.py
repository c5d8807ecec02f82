"""The heads-up matrix. numpy is imported late, so that other commands don't wait for it."""

import dataclasses
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import rich
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from table.cli.new_file import new_file
from table.cli.options import Json
from table.errors import UserError
from table.odds_page.matrix_file import Format, matrix_file

if TYPE_CHECKING:
    from numpy import int32
    from numpy.typing import NDArray

app = typer.Typer(help="Every hold'em starting hand against every other.", no_args_is_help=True)


@app.command()
def export(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file that ends in .csv, .npy or .npz.")
    ],
) -> None:
    """Write how many boards each of the 1,326 hands wins against each."""
    if (ending := path.suffix.lower()[1:]) not in list(Format):
        raise UserError(f"Can't tell the format of {path}. End its name in .csv, .npy or .npz.")
    with new_file(path) as file:
        file.writelines(matrix_file(_matrix(), Format(ending)))
    typer.echo(f"Wrote {path}. A row's hand wins so many of 1,712,304 boards against a column's.")


@app.command()
def facts(as_json: Json = False) -> None:
    """Check the matrix's published findings, and rank the 169 starting hands."""
    from equity import preflop

    wins = _matrix()
    findings, ranking = preflop.findings(wins), preflop.ranking(wins)
    if as_json:
        both = {"findings": findings, "ranking": ranking}
        typer.echo(json.dumps(both, default=dataclasses.asdict))
        return

    typer.echo("Timo Denk's findings, against the exact counts of 1,712,304 boards\n")
    for finding in findings:
        rich.print(f"[bold]{finding.title}: {finding.verdict}")
        lines = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        lines.add_row("Published", f"{finding.published}.")
        lines.add_row("Exact", f"{finding.found}.")
        rich.print(lines, "")

    typer.echo("The starting hands, against a random hand\n")
    numbers = (Column(heading, justify="right") for heading in ("Equity", "Wins", "Splits"))
    table = Table(Column("Rank", justify="right"), "Hand", *numbers, box=None, pad_edge=False)
    for rank, hand in enumerate(ranking, start=1):
        table.add_row(
            str(rank), hand.name, *(f"{n:.2%}" for n in (hand.equity, hand.win, hand.tie))
        )
    rich.print(table)


@app.command()
def cycle(
    seed: Annotated[int, typer.Option(help="Another seed finds another cycle.")] = 0,
    as_json: Json = False,
) -> None:
    """Search for the longest cycle of hands from one deck in which each beats the next."""
    from equity import preflop

    wins = _matrix()
    try:
        hands = preflop.longest_cycle(wins, seed)
    except ValueError as error:
        raise UserError(str(error)) from error
    if as_json:
        typer.echo(json.dumps({"hands": hands}))
        return
    for hand, beaten in zip(hands, (*hands[1:], hands[0]), strict=True):
        won = wins[preflop.index(hand), preflop.index(beaten)]
        typer.echo(f"{hand} beats {beaten} on {won:9,} boards, {won / preflop.BOARDS:.2%}")
    typer.echo(f"{len(hands)} hands use the whole deck, so no cycle is longer.")


def _matrix() -> "NDArray[int32]":
    from equity import preflop

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task("Match-ups", total=None)
        return preflop.matrix(
            progress=lambda done, total: bar.update(task, completed=done, total=total)
        )
