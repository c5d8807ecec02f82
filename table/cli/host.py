import json
from typing import Annotated
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import typer

from table.cli.options import Data, used_data_folder
from table.errors import UserError
from table.host import commands
from table.server import listener
from table.storage import access
from table.storage.database import open_database

_PATIENCE_S = 10


def host(
    words: Annotated[list[str], typer.Argument(metavar="COMMAND", help=f"{commands.USAGE}.")],
    data: Data = None,
) -> None:
    """Correct the hand on the table that is running, or reveal it."""
    folder = used_data_folder(data)
    stopped = UserError(f"No table is running from {folder}. Start one, or give its --data.")
    with open_database(folder) as database:
        if not (address := access.address(database)):
            raise stopped
        key = access.key(database, access.HOST)
    request = Request(
        f"{listener.from_here(address)}api/host",
        json.dumps({"command": " ".join(words)}).encode(),
        {"Authorization": f"Bearer {key}", "Content-Type": "application/json"},
    )
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE_S) as reply:
            typer.echo(json.load(reply)["reason"])
    except HTTPError as error:
        if error.code not in (400, 409):  # it is not our table that answered
            raise stopped from error
        raise UserError(json.load(error)["detail"]) from error
    except OSError as error:
        raise stopped from error
