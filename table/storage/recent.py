"""Where the backups that the table makes by itself are: in the data folder, and on USB sticks.

They are in the order of the numbers in their names, since a Pi's clock may be wrong.
"""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from table.errors import UserError
from table.storage import checksum

STICKS = "POKERTABLE_STICKS"

_NAME = re.compile(r"auto-([0-9]{6,})-[0-9-]+\.db")


def in_data_folder(folder: Path) -> Path:
    return folder / "backups"


def on_sticks() -> list[Path]:
    """Gives our own folder on each stick, though it may not have been made yet."""
    with suppress(OSError):
        if parent := os.environ.get(STICKS):
            sticks = filter(os.path.ismount, sorted(Path(parent).iterdir()))
            return [stick / "pokertable-backups" for stick in sticks]
    return []


def files(place: Path) -> list[Path]:
    """The latest comes first. A file counts as ours by both its name and its mark."""
    ours = []
    for _, file in _numbered(place):
        with suppress(OSError):
            if file.is_file() and not file.is_symlink() and checksum.is_marked(file):
                ours.append(file)
    return ours


def next_file(place: Path) -> Path:
    number = max((number for number, _ in _numbered(place)), default=0) + 1
    return place / time.strftime(f"auto-{number:06}-%Y-%m-%d-%H%M.db")


def latest(folder: Path) -> Path | None:
    """The latest that is sound, from the data folder if it has one."""
    places = in_data_folder(folder), *on_sticks()
    return next((file for place in places for file in files(place) if is_sound(file)), None)


def is_sound(file: Path) -> bool:
    try:
        checksum.check(file)
    except (UserError, OSError):
        return False
    return True


def _numbered(place: Path) -> list[tuple[int, Path]]:
    with suppress(OSError):
        found = ((_NAME.fullmatch(file.name), file) for file in place.iterdir())
        return sorted(((int(name[1]), file) for name, file in found if name), reverse=True)
    return []
