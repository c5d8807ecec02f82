"""Tag ids in a deck file, where a spreadsheet is apt to take them for numbers."""

import re

from table.errors import UserError

_SIZES = (4, 7, 10)  # ISO 14443 allows ids of this many bytes.
# One separator throughout, between every two bytes: 2004-12-01 and 12 345 678 are not ids.
_ID = re.compile(r"(?:uid:|0x)?([0-9a-f]{2}([: -]*)[0-9a-f]{2}(?:\2[0-9a-f]{2})*)", re.IGNORECASE)
_NUMBER = re.compile(r"[\d.,' \u2019]+(E[+-]?\d+)?|#+|#NUM!|inf", re.IGNORECASE)
# It has the length of an id, but 123456E2 comes back as 12345600, and 20 digits come back rounded.
_ROUND_NUMBER = re.compile(r"[1-9]\d*00")


def written(uid: bytes) -> str:
    return uid.hex(":").upper()


def parse(cell: str) -> bytes:
    if (match := _ID.fullmatch(cell)) and not _ROUND_NUMBER.fullmatch(cell):
        uid = bytes.fromhex(re.sub("[: -]", "", match[1]))
        if len(uid) in _SIZES:
            return uid
    if _NUMBER.fullmatch(cell):
        raise UserError(
            f"{cell[:40]!r} looks like an id that a spreadsheet has turned into a number, which "
            "loses digits. Enter it again from its source, with colons, as in 04:A1:B2:C3:D4:E5:F6."
        )
    raise UserError(
        f"{cell[:40]!r} is not a tag id. Write its 4, 7 or 10 bytes, as in 04:A1:B2:C3:D4:E5:F6."
    )
