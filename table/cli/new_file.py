"""Where a command exports to. It never writes over another file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from table.errors import UserError, trying_to


@contextmanager
def new_file(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    with trying_to(f"write {path}", "Choose another place."):
        try:
            file = open(path, "xb", opener=partial(os.open, mode=mode))  # noqa: SIM115
        except FileExistsError:
            advice = "Choose a new name, or delete it first."
            raise UserError(f"{path} exists already. {advice}") from None
        try:
            with file:
                yield file
        except BaseException:
            path.unlink()  # A part would be taken for the whole.
            raise
