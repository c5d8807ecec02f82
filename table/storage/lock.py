import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from table.errors import UserError, trying_to


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """One table to a folder. The lock is on the folder itself, so it needs no space on the disk."""
    with ExitStack() as stack:
        with trying_to(f"use the data folder {folder}", "Choose another with --data."):
            try:
                stack.enter_context(locked(folder))
            except BlockingIOError:
                raise UserError(
                    f"Another pokertable is using the table in {folder}. Stop it first. If the "
                    "table starts at boot: sudo systemctl stop pokertable"
                ) from None
        yield


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises a BlockingIOError if someone else has it."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


def in_use(folder: Path) -> bool:
    try:
        with sole_use(folder):
            return False
    except UserError:
        return True
