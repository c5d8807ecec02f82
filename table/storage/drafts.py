"""Writes a file under another name first, so that it appears whole or not at all."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from table.storage.lock import locked

_PREFIX, _SUFFIX = ".pokertable-", ".partial"


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A private folder that is removed afterwards, along with any that a kill has left there."""
    remove_abandoned(folder)
    with ExitStack() as stack:
        while True:
            scratch = Path(mkdtemp(_SUFFIX, _PREFIX, folder))
            stack.callback(shutil.rmtree, scratch, ignore_errors=True)
            try:
                stack.enter_context(locked(scratch))
            except (FileNotFoundError, BlockingIOError):
                continue  # Another process has taken it for abandoned.
            except OSError:
                break  # This disk has no locks, so nothing on it is taken for abandoned.
            if scratch.exists():
                break
        yield scratch


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A private, empty file on the same disk."""
    with scratch_in(folder) as scratch:
        (draft := scratch / "draft").touch(mode=0o600)
        yield draft


def remove_abandoned(folder: Path) -> None:
    """Each is locked for as long as its writer lives. Those of 0.1.0 may be files."""
    for path in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError):
            if path.is_dir():
                with locked(path):
                    shutil.rmtree(path)
            else:
                path.unlink()


def publish(draft: Path, file: Path) -> None:
    """Gives a synced draft its name, or raises a FileExistsError."""
    try:
        file.hardlink_to(draft)  # Unlike a rename, this never overwrites.
    except OSError:  # The name has been taken, or this is FAT, which has no links.
        if os.path.lexists(file):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.rename(file)
    sync(file.parent)


def dated(folder: Path, stem: str) -> Path:
    """A name that is free."""
    stem += time.strftime("-%Y-%m-%d-%H%M%S")
    files = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(file for file in files if not os.path.lexists(file))


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Some network file systems can't sync a folder.
            raise
    finally:
        os.close(descriptor)
