"""Where a command exports to. It never writes over another file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from table.errors import UserError


@contextmanager
def new_file(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    try:
        file = open(path, "xb", opener=partial(os.open, mode=mode))  # noqa: SIM115
        try:
            with file:
                yield file
        except BaseException:
            path.unlink()  # A part would be taken for the whole.
            raise
    except FileExistsError:
        raise UserError(f"{path} exists already. Choose a new name, or delete it first.") from None
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}. Choose another place.") from error
