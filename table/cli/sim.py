from typing import Annotated

import typer
from pydantic_core import to_json

from table.cli.options import load_script
from table.settings import Settings
from table.sim import runner
from table.sim.expectations import UnmetError

app = typer.Typer(help="Play on a simulated table.", no_args_is_help=True)


@app.command()
def run(
    path: Annotated[
        str, typer.Argument(metavar="SCRIPT", help="A table script; - is standard input.")
    ],
) -> None:
    """Run a table script on a virtual clock."""
    try:
        for shown in runner.run(load_script(path, Settings())):
            typer.echo(to_json(shown).decode())
    except UnmetError as error:
        typer.echo(f"Failed: {error}", err=True)
        raise typer.Exit(1) from error
