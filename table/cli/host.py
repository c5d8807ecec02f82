from typing import Annotated

import typer

from table.cli import running
from table.cli.options import Data, used_data_folder
from table.host import commands


def host(
    words: Annotated[list[str], typer.Argument(metavar="COMMAND", help=f"{commands.USAGE}.")],
    data: Data = None,
) -> None:
    """Correct the hand on the table that is running, or reveal it."""
    reply = running.post(used_data_folder(data), "api/host", {"command": " ".join(words)})
    typer.echo(reply["reason"])
