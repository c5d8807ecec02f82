"""The heads-up matrix as a file, in the formats of docs/preflop.md."""

import csv
import io
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import int32
    from numpy.typing import NDArray


class Format(StrEnum):
    CSV = "csv"
    NPY = "npy"
    NPZ = "npz"


def matrix_file(wins: "NDArray[int32]", kind: Format) -> bytes:
    import numpy as np  # late, so that other commands don't wait for it

    from equity.preflop import HANDS

    file = io.BytesIO()
    if kind is Format.CSV:
        writer = csv.writer(text := io.TextIOWrapper(file, "ascii", newline=""))
        writer.writerow(["hand", *HANDS])
        for hand, row in zip(HANDS, wins, strict=True):
            writer.writerow([hand, *(won if won >= 0 else "" for won in row.tolist())])
        text.flush()
    elif kind is Format.NPY:
        np.save(file, wins)
    else:
        np.savez_compressed(file, wins=wins, hands=HANDS)
    return file.getvalue()
