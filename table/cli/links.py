import json
from typing import Annotated

import segno
import typer

from table.cli import client
from table.cli.options import Data, Json, used_data_folder
from table.errors import UserError
from table.storage import link_keys
from table.storage.database import open_database
from table.storage.link_keys import Role
from table.storage.lock import in_use

_USES = {
    Role.HOST: "The host's console, which shows no hidden card",
    Role.LIVE: "Live view, for a screen that the players can't see",
    Role.DELAYED: "Delayed view, for a stream",
}


def links(
    data: Data = None,
    as_json: Json = False,
    replace: Annotated[
        Role | None,
        typer.Option(case_sensitive=False, help="Make this link anew, and drop its viewers."),
    ] = None,
) -> None:
    """Print the private links and their QR codes. The live one shows every hole card."""
    folder = used_data_folder(data)
    with open_database(folder) as database:
        if not (address := link_keys.address(database)):
            raise UserError(
                f"No table has run from {folder} yet. Start 'pokertable serve' first, or name "
                "its folder with --data."
            )
        if replace and in_use(folder):
            client.post(folder, f"api/host/links/{replace}")
        elif replace:
            link_keys.replace_key(database, replace)
        keys = {role: link_keys.key(database, role) for role in Role}
        link_keys.claim(database)  # The host has the key now, so the TV need not offer it.
    found = {role: {"url": link_keys.link(address, role, k), "key": k} for role, k in keys.items()}
    if as_json:
        typer.echo(json.dumps(found))
        return
    for role in [replace] if replace else Role:
        typer.echo(f"{_USES[role]}:\n{found[role]['url']}\n")
        if role is Role.DELAYED:
            typer.echo(f"As an overlay, for OBS:\n{address}overlay#key={keys[role]}\n")
        segno.make_qr(found[role]["url"]).terminal(compact=True)
