"""Tells the kiosk and the installer where the table is, through files in systemd's runtime folder.

So the kiosk's user needs no way into the data folder, and has a view's key only if it needs one.
"""

from pathlib import Path
from urllib.parse import urlencode

from table.server import listener
from table.server.services import Services
from table.storage.link_keys import Role


def publish_address(services: Services, folder: Path) -> None:
    """Writes it now, and whenever its view is changed or a link is replaced."""
    auth = services.auth

    def point(_: Role | None = None) -> None:
        view = services.kiosk.view
        key = {} if view == "room" else {"key": auth.keys[Role(view)]}
        # The screen's key stays after the claim, since a new address restarts the browser.
        secrets = urlencode(key | {"screen": auth.screen_key})
        _write(folder / "kiosk", f"{listener.from_here(services.address)}#{secrets}")

    _write(folder / "address", services.address)
    point()
    auth.on_replace.append(point)
    services.kiosk.on_change = point


def _write(path: Path, line: str) -> None:
    draft = path.with_suffix(".new")
    draft.touch(0o600)
    draft.write_text(f"{line}\n")
    draft.chmod(0o640)
    draft.replace(path)
