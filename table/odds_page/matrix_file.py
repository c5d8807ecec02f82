"""The heads-up matrix as a file, in the formats of docs/preflop.md."""

import io
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import int32
    from numpy.typing import NDArray

_PIECE = 1 << 16


class Format(StrEnum):
    CSV = "csv"
    NPY = "npy"
    NPZ = "npz"


def matrix_file(wins: "NDArray[int32]", kind: Format) -> Iterator[bytes]:
    """It comes in pieces, so that the CSV's 12 MB need not be held."""
    import numpy as np  # It is slow to import, and other commands do without it.

    from equity.preflop import HANDS

    if kind is Format.CSV:
        yield _line("hand", HANDS)
        for hand, row in zip(HANDS, wins, strict=True):
            yield _line(hand, (str(won) if won >= 0 else "" for won in row.tolist()))
        return
    file = io.BytesIO()
    if kind is Format.NPY:
        np.save(file, wins)
    else:
        np.savez_compressed(file, wins=wins, hands=HANDS)
    file.seek(0)
    yield from iter(partial(file.read, _PIECE), b"")


def _line(name: str, cells: Iterable[str]) -> bytes:
    return f"{name},{','.join(cells)}\r\n".encode()
