"""The `fault` lines of a table script."""

from collections.abc import Callable

from hwsim import NEED_A_NEIGHBOUR, BusFault, Fault
from table.cards import Spot
from table.errors import UserError, suggest
from table.sim.moves import Break, BreakBus

_LINES = ["s0", "s1", "s2", "s3"]
_LINES_NEEDED = {BusFault.STUCK_LOW: 1, BusFault.STUCK_HIGH: 1, BusFault.SWAPPED: 2}


def parse(where: str, name: str, more: list[str], spot: Callable[[str], Spot]) -> Break | BreakBus:
    if name in list(BusFault):
        return _of_the_bus(where, BusFault(name), more)
    if name not in list(Fault):
        choices = [*Fault, *BusFault]
        raise UserError(f"there is no fault {name[:40]!r}. {suggest(name[:40], choices)}")
    fault = Fault(name)
    if fault in NEED_A_NEIGHBOUR:
        if len(more) != 1 or where in ("all", *more):
            raise UserError(f"{name} is between two spots. Write it as: fault seat2a {name} seat1b")
        return Break(spot(where), fault, spot(*more))
    if more:
        raise UserError(f"nothing may follow {name}. Give each fault a line of its own.")
    return Break(None if where == "all" else spot(where), fault)


def _of_the_bus(where: str, fault: BusFault, lines: list[str]) -> BreakBus:
    needed = _LINES_NEEDED.get(fault, 0)
    if where != "all" or not len(lines) == len(set(lines) & set(_LINES)) == needed:
        example = " ".join(["fault all", fault, *_LINES[:needed]])
        lines_are = " The select lines are s0 to s3." if needed else ""
        raise UserError(f"{fault} is a fault of the whole table.{lines_are} Write it as: {example}")
    return BreakBus(fault, tuple(map(_LINES.index, lines)))
