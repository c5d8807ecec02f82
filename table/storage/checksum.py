"""A checksum over every byte of a backup, kept inside the file so that SQLite still opens it.

The first table of a new database has page 2, and its only row lies at the end of that page. So the
checksum can be found without trusting any other byte. A backup is marked both there and in its
header, so that no one fault makes it pass for a file that never had a checksum.
"""

import hashlib
import struct
from pathlib import Path
from sqlite3 import Connection
from typing import BinaryIO

from table.storage.errors import NEWER, UnusableError, damaged
from table.storage.schema import MIGRATIONS

_SQLITE, _APPLICATION, _MARK = b"SQLite format 3\0", b"PkTb", b"pokertable backup"
_PAGE_BYTES = 4096
# The name, the page size, the journal's mode, the pages, user_version and application_id.
_HEADER = struct.Struct(">16sH2s8xI28xi4x4s")
_ROW = struct.Struct(f">{len(_MARK)}sQ32s")  # The mark, the file's length and its SHA-256.
_ROW_AT = 2 * _PAGE_BYTES - _ROW.size
_WAL = b"\2\2"


def reserve(new: Connection) -> None:
    """This must come before anything else is written."""
    new.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
    new.execute("PRAGMA auto_vacuum = NONE")
    new.execute(f"PRAGMA application_id = {int.from_bytes(_APPLICATION)}")
    with new:
        new.execute("CREATE TABLE checksum (checksum BLOB NOT NULL)")
        new.execute("INSERT INTO checksum VALUES (zeroblob(?))", (_ROW.size,))


def write(path: Path) -> None:
    with path.open("r+b") as file:
        row = _row(file)
        file.seek(_ROW_AT)
        file.write(row)


def is_marked(path: Path) -> bool:
    with path.open("rb") as file:
        return _is_marked(_start(file))


def check(path: Path) -> None:
    """A backup from 0.1.0 and a table's own database have no checksum, and pass if whole."""
    with path.open("rb") as file:
        start, size = _start(file), path.stat().st_size
        name, page_bytes, journal, pages, version, _ = _HEADER.unpack_from(start)
        if not size:
            raise UnusableError(path, "is empty: it has been cut short")
        if not _is_marked(start):
            in_wal = journal == _WAL and Path(f"{path.resolve()}-wal").exists()
            needed = max(_PAGE_BYTES, 0 if in_wal else pages * page_bytes)
            if size < needed and _SQLITE.startswith(name[:size]):
                raise UnusableError(path, "has been cut short")
        elif start[_ROW_AT:] != _row(file):
            length = _ROW.unpack_from(start, _ROW_AT)[1]
            if size < len(start) or size < length == pages * _PAGE_BYTES:
                raise UnusableError(path, "has been cut short")
            if version > max(MIGRATIONS):
                raise UnusableError(path, f"{NEWER}, or is damaged")
            raise damaged(path, "its checksum is wrong")


def _start(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read(2 * _PAGE_BYTES).ljust(2 * _PAGE_BYTES, b"\0")


def _is_marked(start: bytes) -> bool:
    _, _, journal, _, _, application = _HEADER.unpack_from(start)
    # A backup that was put in a table's folder by hand has been that table's database since.
    return journal != _WAL and (application == _APPLICATION or start.startswith(_MARK, _ROW_AT))


def _row(file: BinaryIO) -> bytes:
    digest = hashlib.sha256(_start(file)[:_ROW_AT])
    while block := file.read(1 << 16):
        digest.update(block)
    return _ROW.pack(_MARK, file.tell(), digest.digest())
