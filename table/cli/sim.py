import sys
from typing import Annotated

import typer

from table.errors import UserError
from table.settings import Settings
from table.sim import runner, script
from table.sim.expectations import UnmetError

app = typer.Typer(help="Play on a simulated table.", no_args_is_help=True)


@app.command()
def run(
    path: Annotated[
        str, typer.Argument(metavar="SCRIPT", help="A table script; - is standard input.")
    ],
) -> None:
    """Run a table script through the whole stack, on a virtual clock."""
    source = sys.stdin.fileno() if path == "-" else path
    try:
        with open(source, encoding="utf-8-sig") as file:  # noqa: PTH123
            text = file.read(script.MAX_CHARACTERS + 1)
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise UserError("The script is not UTF-8 text. Save it again as UTF-8.") from error
    try:
        for snapshot in runner.run(script.parse(text, Settings())):
            typer.echo(snapshot.model_dump_json())
    except UnmetError as error:
        typer.echo(f"Failed: {error}", err=True)
        raise typer.Exit(1) from error
