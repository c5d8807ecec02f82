"""What the data sheets leave open, and only real hardware can settle."""

from dataclasses import dataclass
from enum import Enum, auto


class CollPosFrom(Enum):
    """Where CollPos counts from once some bits of an id are known. Drivers disagree."""

    FIFO = auto()  # NXP's library counts from bit 0 of the first FIFO byte.
    LEVEL = auto()  # The Arduino library counts from the start of the cascade level.
    ANSWER = auto()  # For the Fudan clones, rnfc counts from the first bit received.


@dataclass(frozen=True)
class Unknowns:
    miso_released: bool = True  # An unselected chip lets go of MISO.
    undriven_miso: int = 0x00
    spi_call_s: float = 30e-6
    start_up_s: float = 0.005
    start_up_loses_writes: bool = True
    empty_fifo: int | None = None  # A read gives this, or with None a random byte.
    coll_pos_from: CollPosFrom = CollPosFrom.FIFO
    parity_err_with_coll_err: bool = True
    collided_bit: int = 1
    strongest_tag_only: bool = False  # It drowns the others in a stack, with no collision.
    tag_wake_up_s: float = 0.005  # The standard allows no longer.
    read_shortcut: bool = True  # A sticker answers READ of page 0 before it is selected.
    crosstalk: float = 0.0  # The next channel's tags are heard this often while its field is on.
