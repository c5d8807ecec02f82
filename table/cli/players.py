"""`players list`, `seat`, `unseat` and `rename`. Names are echoed, as Rich would read markup."""

from typing import Annotated

import typer

from table.cli.options import Data, data_folder, used_database
from table.errors import UserError
from table.storage import players
from table.storage.database import open_database

app = typer.Typer(help="Say who sits where. The table may be running.", no_args_is_help=True)

_SEATS = f"{players.SEATS[0]} to {players.SEATS[-1]}"
_NAME = f"Up to {players.MAX_NAME_CHARACTERS} characters. Quote it if it has spaces."


@app.command("list")
def list_players(data: Data = None) -> None:
    """List every player, with their seat and how many hands they have played."""
    with used_database(data) as database:
        roster = players.roster(database)
    if not roster:
        typer.echo("There are no players yet. Run: pokertable players seat 1 NAME")
        return
    typer.echo("Seat    Hands  Name")  # The name is last, as its width on screen is unknown.
    for player, number, hands in roster:
        typer.echo(f"{number or '-':>4}  {hands:7,}  {player.name}")


@app.command()
def seat(
    number: Annotated[int, typer.Argument(metavar="SEAT", help=f"{_SEATS}.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help=_NAME)],
    data: Data = None,
) -> None:
    """Put a player in a seat. A name that the table has not met makes a new player."""
    with open_database(data_folder(data)) as database:
        known, before = players.find(database, name), players.seated(database).get(number)
        player = players.seat(database, number, name)
    new = "" if known else ", a new player,"
    instead = f", in place of {before.name}" if before and before != player else ""
    typer.echo(f"{player.name}{new} is in seat {number}{instead}.")


@app.command()
def unseat(
    which: Annotated[str, typer.Argument(metavar="SEAT", help=f"{_SEATS}, or all.")],
    data: Data = None,
) -> None:
    """Take the name off a seat, or off all of them. The player and their hands are kept."""
    try:
        number = None if which.lower() == "all" else int(which)
    except ValueError:
        raise UserError(f"There is no seat {which!r}. Choose one from {_SEATS}, or all.") from None
    with used_database(data) as database:
        left = players.unseat(database, number)
    typer.echo(
        "\n".join(f"{player.name} has no seat now." for player in left) or "Nobody sat there."
    )


@app.command()
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The player's name now.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help=_NAME)],
    data: Data = None,
) -> None:
    """Change a player's name. They keep their seat and their hands."""
    with used_database(data) as database:
        player = players.rename(database, old, new)
    typer.echo(f"{player.name} is now called {new}.")
