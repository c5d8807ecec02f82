"""`doctor`, and its three other ways of looking at the readers."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from rich.console import Console

from firmware import Clock, HardwareError, Scanner
from firmware import doctor as examiner
from hwsim import RealClock, VirtualClock
from table.cards import Spot
from table.cli.options import Config, Data, data_folder, load_script, load_settings, settings_file
from table.errors import UserError
from table.readers.doctor import layout, mapping, report, verdict
from table.readers.doctor.watch import watch
from table.settings import Settings
from table.sim.moves import Move, Place
from table.sim.readers import SimulatedReaders
from table.sim.script import Script

_WALKED_CARD = bytes.fromhex("04000000000001")

console = Console(markup=False, highlight=False)


class _Patient(NamedTuple):
    settings: Settings
    clock: Clock
    simulated: SimulatedReaders | None = None


def doctor(
    config: Config = None,
    data: Data = None,
    live: Annotated[
        bool, typer.Option("--watch", help="Show each spot's read rate, until Ctrl-C.")
    ] = False,
    seconds: Annotated[float | None, typer.Option(min=0, help="Stop --watch by itself.")] = None,
    walk: Annotated[
        bool, typer.Option("--map", help="Walk a card round the table, and write the layout.")
    ] = False,
    report_file: Annotated[
        Path | None,
        typer.Option("--report", metavar="FILE", help="Write a file to attach to a bug report."),
    ] = None,
    simulate: Annotated[bool, typer.Option("--simulate", help="Use simulated readers.")] = False,
    script: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Simulate the cards and faults of this table script."),
    ] = None,
) -> None:
    """Check the wiring and every reader, and name the likely cause of each fault."""
    if live + walk + bool(report_file) > 1 or (seconds is not None and not live):
        raise UserError(
            "Give one of --watch, --map and --report at a time. --seconds needs --watch."
        )
    file = settings_file(config, data_folder(data))
    settings = layout.load(file) if walk else load_settings(config, file.parent)
    scene = load_script(script, settings) if script else Script(settings, []) if simulate else None
    with _patient(settings, scene, real_time=live) as patient:
        if live:
            well = _watch(patient, inf if seconds is None else seconds)
        elif walk:
            # A simulated layout goes into no file that was not named.
            well = _map(patient, None if scene and not (config or data) else file)
        else:
            well = _examine(patient, report_file)
    raise typer.Exit(0 if well else 1)


@contextmanager
def _patient(settings: Settings, scene: Script | None, real_time: bool) -> Iterator[_Patient]:
    if not scene:
        yield _Patient(settings, time)
        return
    console.print("These readers are simulated.", style="bold")
    clock = RealClock() if real_time else VirtualClock()
    readers = SimulatedReaders(scene.settings, clock, scene.build)
    for _, step in scene.steps:
        if isinstance(step, Move):
            readers.make(step)
    with readers.rig.pi.installed():
        yield _Patient(scene.settings, clock, readers)


def _examine(patient: _Patient, report_file: Path | None) -> bool:
    settings, clock, simulated = patient
    outcome: examiner.Examination | HardwareError
    try:
        with console.status("Checking takes about ten seconds. Leave any cards lying still."):
            outcome = examiner.examine(settings.scanner_wiring, clock)
        console.print(
            f"SPI on {settings.scanner_wiring.spi_path} and the GPIO pins are in order.\n"
        )
        verdict.show(console, outcome, settings)
    except HardwareError as error:
        outcome = error
    if report_file:
        report.write(report_file, outcome, settings, bool(simulated))
        typer.echo(f"The report is in {report_file}.")
    if isinstance(outcome, HardwareError):
        raise outcome
    return not any(finding.serious for finding in outcome.findings)


def _watch(patient: _Patient, seconds: float) -> bool:
    settings, clock, _ = patient
    with closing(Scanner(settings.scanner_wiring, clock)) as scanner, suppress(KeyboardInterrupt):
        console.print("Lay a card on each spot. A good reader reads it every time. Ctrl-C stops.")
        watch(console, scanner, settings, until=clock.monotonic() + seconds)
    return True


def _map(patient: _Patient, file: Path | None) -> bool:
    settings, clock, simulated = patient

    def lay_card(spot: Spot) -> None:
        if simulated:
            simulated.make(Place(spot, _WALKED_CARD))

    return mapping.learn(console, settings, clock, file, on_ask=lay_card)
