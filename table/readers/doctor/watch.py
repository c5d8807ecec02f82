"""A live grid of the spots, with each one's read rate. It never shows which card lies there."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from rich.console import Console
from rich.live import Live
from rich.panel import Panel
from rich.table import Table

from firmware import Reading, Status
from firmware.doctor import Tally
from table.cards import BOARD, Spot
from table.settings import Settings
from table.views import Shape
from table.wording import counted

_REDRAW_S = 0.25
_ACROSS = 4
_LATELY = 8  # The rate is taken over this many polls.
_COLOURS = {"faulty": "red", "empty": "dim", "poor": "yellow", "good": "green"}


class SpotWatch(Shape):
    spot: str
    verdict: Literal["faulty", "empty", "poor", "good"]
    hears: str
    rate: str
    polls_per_s: int


def watched(spot: Spot, tally: Tally) -> SpotWatch:
    seen = partial(SpotWatch, spot=spot.name, polls_per_s=round(tally.polls_per_s))
    statuses = {reading.status for reading in list(tally.readings)[-_LATELY:]}
    if Status.FAULTY in statuses:
        return seen(verdict="faulty", hears="FAULTY", rate=f"{tally.count(Status.FAULTY)} faults")
    if tally.read_rate is None or statuses == {Status.EMPTY}:
        return seen(verdict="empty", hears="empty", rate="")
    tags = counted(max(len(reading.uids) for reading in tally.readings), "tag")
    verdict: Literal["poor", "good"] = "poor" if tally.poor else "good"
    return seen(verdict=verdict, hears=tags, rate=f"{tally.read_rate:.0%} read")


def watch(console: Console, readings: Iterable[Reading], settings: Settings, until: float) -> None:
    tallies = {channel: Tally() for channel in settings.layout.values()}
    drawn_at = 0.0
    # Drawing is done between polls: a thread that did it would slow the bus that it measures.
    with Live(console=console, auto_refresh=False) as live:
        for reading in readings:
            tallies[reading.channel].readings.append(reading)
            if reading.at >= min(drawn_at + _REDRAW_S, until):
                drawn_at = reading.at
                live.update(
                    _grid({s: tallies[c] for s, c in settings.layout.items()}), refresh=True
                )
            if reading.at >= until:
                break
    console.line()


def _grid(tallies: dict[Spot, Tally]) -> Table:
    others = [spot for spot in tallies if spot not in BOARD]
    grid = Table.grid()
    for row in [*(others[n : n + _ACROSS] for n in range(0, len(others), _ACROSS)), BOARD]:
        grid.add_row(*(_cell(spot, tallies[spot]) for spot in row))
    return grid


def _cell(spot: Spot, tally: Tally) -> Panel:
    seen = watched(spot, tally)
    text = f"{seen.hears}\n{seen.rate}\n{seen.polls_per_s} polls/s"
    return Panel(text, title=seen.spot, width=15, border_style=_COLOURS[seen.verdict])
