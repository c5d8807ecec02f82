"""The top of the diagram: the header as it lies on the Pi, with the pins in use marked."""

from collections.abc import Iterator, Mapping

from .header import NAMES, Lead
from .svg import INK, PAPER, box, text

_LEFT, _PITCH = 42, 45


def draw(top: int, wires: Mapping[str, Lead]) -> Iterator[str]:
    used = {lead.pin: lead.printed for lead in wires.values()}
    used |= {lead.pin: signal for signal, lead in wires.items() if lead.printed == "EN"}
    middle = top + 122
    yield text(20, top, "The Pi's header, from above", 16, "start", bold=True)
    key = "Pin 1 is at the SD card's end, and the even pins are along the board's edge. "
    yield text(20, top + 22, key + "Wire the dark ones.", anchor="start")
    yield box(_LEFT - 22, middle - 32, _PITCH * 20, 64, "#eceff2")
    for pin, name in NAMES.items():
        x, outwards = _LEFT + (pin - 1) // 2 * _PITCH, 1 if pin % 2 else -1
        y, wired = middle + 15 * outwards, pin in used
        yield box(x - 13, y - 13, 26, 26, INK if wired else PAPER, r=0 if pin == 1 else 13)
        yield text(x, y, pin, bold=wired, colour=PAPER if wired else INK)
        lines = name.split()  # On one line, "BCM 17" would run into its neighbours.
        for n, line in enumerate(lines[::outwards]):
            yield text(x, y + (28 + 13 * n) * outwards, line, 12)
        if wired:
            yield text(x, y + 58 * outwards, used[pin], bold=True)
