import json

import segno
import typer

from table.cli.options import Data, Json, used_data_folder
from table.errors import UserError
from table.storage import access
from table.storage.database import open_database
from table.views import View


def links(data: Data = None, as_json: Json = False) -> None:
    """Print the private link to the live view, which shows every hole card."""
    folder = used_data_folder(data)
    with open_database(folder) as database:
        if not (address := access.address(database)):
            raise UserError(
                f"No table has run from {folder} yet. Start 'pokertable serve' first, or name "
                "its folder with --data."
            )
        keys = {role: access.key(database, role) for role in (access.HOST, View.LIVE)}
    # Browsers keep what follows the # out of requests, and so out of logs and Referer headers.
    found = {role: {"url": f"{address}#key={key}", "key": key} for role, key in keys.items()}
    url = found[View.LIVE]["url"]
    if as_json:
        typer.echo(json.dumps(found))
    else:
        typer.echo(f"Live view, for a screen that the players can't see:\n{url}\n")
        segno.make_qr(url).terminal(compact=True)
