"""The readers' current, from the MFRC522's data sheet."""

from typing import NamedTuple

from .markdown import table


class Draw(NamedTuple):
    """One chip's current, in mA."""

    awake: float
    antenna: float  # The antenna adds this.

    def total(self, readers: int, antennas: int) -> str:
        return f"{(readers * self.awake + antennas * self.antenna) / 1000:.2f} A"

    def worked(self, readers: int, antennas: int) -> str:
        terms = [(readers, self.awake), (antennas, self.antenna)]
        working = " + ".join(f"{count} \N{MULTIPLICATION SIGN} {ma:g}" for count, ma in terms)
        return f"{working} mA = **{self.total(readers, antennas)}**"


TYPICAL, MOST = Draw(13.5, 60), Draw(19, 100)


def budget(readers: int) -> str:
    loads = {
        "In play, with one antenna on": 1,
        "The doctor's test of the supply, with three": 3,
        "With all of them, which the table never does": readers,
    }
    rows = [
        ["One chip, awake", f"{TYPICAL.awake:g} mA", f"{MOST.awake:g} mA"],
        ["Its antenna, in addition", f"{TYPICAL.antenna:g} mA", f"{MOST.antenna:g} mA"],
        *([load, TYPICAL.worked(readers, n), MOST.worked(readers, n)] for load, n in loads.items()),
    ]
    return table(["At 3.3 V", "Typical", "At most"], rows)
