"""Asks the table that is running from a data folder, with the host's key."""

import json
import ssl
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from table.errors import UserError
from table.server import listener
from table.storage import link_keys
from table.storage.database import open_database
from table.storage.lock import in_use

_PATIENCE_S = 30


def post(folder: Path, path: str, body: object = None) -> Any:
    stopped = UserError(f"No table is running from {folder}. Start one, or give its --data.")
    with open_database(folder) as database:
        # Or the key would go to whatever has the port now.
        if not (in_use(folder) and (address := link_keys.address(database))):
            raise stopped
        key = link_keys.key(database, link_keys.Role.HOST)
    request = Request(
        listener.from_here(address) + path,
        json.dumps(body).encode(),
        {"Authorization": f"Bearer {key}", "Content-Type": "application/json"},
    )
    # The request stays on this machine, whose certificate is likely to be home-made.
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=tls))
    try:
        with opener.open(request, timeout=_PATIENCE_S) as reply:
            return json.load(reply)
    except HTTPError as error:
        if error.code not in (400, 409):  # Something else has the port.
            raise stopped from error
        raise UserError(json.load(error)["detail"]) from error
    except OSError as error:
        raise stopped from error
