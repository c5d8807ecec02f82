from typing import Annotated

import typer

from table import commands
from table.cli import client
from table.cli.options import Data, used_data_folder


def host(
    words: Annotated[list[str], typer.Argument(metavar="COMMAND", help=f"{commands.USAGE}.")],
    data: Data = None,
) -> None:
    """Correct the hand on the table that is running, or reveal it."""
    reply = client.post(used_data_folder(data), "api/host", {"command": " ".join(words)})
    typer.echo(reply["reason"])
