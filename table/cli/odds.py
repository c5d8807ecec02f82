import dataclasses
import json
from typing import Annotated

import rich
import rich.table
import typer

import equity
from table.cli.options import Json
from table.errors import UserError


def odds(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND...", help="2 to 10 hands, such as AsKs QhQd.")
    ],
    board: Annotated[str, typer.Option(help="3 to 5 cards, such as 2c9sTs.")] = "",
    dead: Annotated[str, typer.Option(help="Cards that are known not to come.")] = "",
    game: Annotated[str, typer.Option(help="The game.")] = "holdem",
    as_json: Json = False,
) -> None:
    """Work out exact odds."""
    try:
        result = equity.calculate(hands, board, dead, game.lower())
    except ValueError as error:
        hint = ""
        if any(len(hand) <= 3 or len(hand) >= 9 for hand in hands):  # split or joined by the shell
            hint = " Spaces separate arguments, as in: AsKs QhQd --board 2c9sTs"
        raise UserError(f"{error}{hint}") from error
    if as_json:
        typer.echo(json.dumps(dataclasses.asdict(result)))
        return

    table = rich.table.Table("Hand", box=None, pad_edge=False)
    for heading in ("Equity", "Wins", "Ties"):
        table.add_column(heading, justify="right")
    for hand, share, wins, ties in zip(
        hands, result.equities, result.wins, result.ties, strict=True
    ):
        table.add_row("".join(equity.parse_cards(hand)), f"{share:.2%}", f"{wins:,}", f"{ties:,}")
    rich.print(table)
    typer.echo(f"Exact, over {result.boards:,} board{'s' * (result.boards > 1)}.")
