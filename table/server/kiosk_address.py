"""Tells the kiosk and the installer where the table is, through files in systemd's runtime folder.

So the kiosk's user needs no way into the data folder, and has a key only if its view needs one.
"""

from pathlib import Path

from table.server import listener
from table.server.services import Services
from table.storage import link_keys
from table.storage.link_keys import Role


def publish_address(services: Services, folder: Path) -> None:
    """Writes it now, and whenever a link is replaced."""
    view, here = services.table.settings.kiosk.view, listener.from_here(services.address)

    def point(_: Role | None = None) -> None:
        role = None if view == "room" else Role(view)
        _write(
            folder / "kiosk", link_keys.link(here, role, services.auth.keys[role]) if role else here
        )

    _write(folder / "address", services.address)
    point()
    services.auth.on_replace.append(point)


def _write(path: Path, line: str) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(f"{line}\n")
    draft.chmod(0o640)
    draft.replace(path)
