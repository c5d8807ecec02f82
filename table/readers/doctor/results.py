"""An examination in a builder's words, with spots for channels."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from firmware.doctor import Examination, Finding
from table.settings import Settings
from table.wording import listed

_HEADINGS = ("Version", "Self-test", "Bytes lost", "Card read")


def show(console: Console, exam: Examination, settings: Settings) -> None:
    if exam.measured:
        console.print(_measurements(exam, settings), "")
    show_findings(console, exam.findings, settings)
    if any(finding.serious for finding in exam.findings):
        console.print("Cure that, and run the doctor again: one fault can hide another.")
        return
    console.print(f"All {len(settings.layout)} readers pass.", style="bold green")
    console.print("Swapped wires can pass too. Only --map checks which reader is under which spot.")
    if any(row.get("Card read") == "no card" for row in exam.measured.values()):
        console.print(
            "Only a card can test an antenna. Lay one on every spot and run this again, or walk "
            "one round with --watch. A reader that still shows no card needs replacing."
        )


def show_findings(console: Console, findings: Sequence[Finding], settings: Settings) -> None:
    grid = Table.grid(padding=(0, 2))
    for finding in findings:
        words = {"at": _places(finding.channels, settings), "detail": finding.detail}
        symptom, cure = (Text(part.format(**words)) for part in finding.cause.value)
        label = Text("Fault", "bold red") if finding.serious else Text("Note", "bold yellow")
        grid.add_row(label, symptom)
        grid.add_row("Cure", cure)
        grid.add_row()
    if findings:
        console.print(grid)


def _measurements(exam: Examination, settings: Settings) -> Table:
    table = Table("Spot", "Channel", *_HEADINGS, box=None, pad_edge=False)
    names = _names(settings)
    for channel in [*names, *(c for c in exam.readers if c not in names)]:
        row = exam.measured.get(channel, {"Version": "no answer"})
        faulty = any(f.serious and channel in f.channels for f in exam.findings)
        cells = (row.get(heading, "-") for heading in _HEADINGS)
        table.add_row(names.get(channel, "-"), str(channel), *cells, style="red" if faulty else "")
    return table


def _places(channels: Sequence[int], settings: Settings) -> str:
    names = _names(settings)
    if set(channels) >= set(names):
        return "every spot"
    return listed([names.get(channel, f"channel {channel}") for channel in channels])


def _names(settings: Settings) -> dict[int, str]:
    return {channel: spot.name for spot, channel in settings.layout.items()}
