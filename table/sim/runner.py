"""Performs a table script's steps, and runs a whole one in one process on the virtual clock."""

import logging
from collections.abc import Callable, Iterator
from typing import TypeAlias
from uuid import uuid4

from firmware import Reading
from hwsim import VirtualClock
from table.commands import SEATING, Command
from table.errors import RefusedError
from table.events import Dealing, Joined, Learnt, Player, Regulars
from table.log import Save
from table.records import Record
from table.seated_bots import SeatedBots
from table.secrecy import Phone, View
from table.secrecy.bots import ids_of
from table.settings import Settings
from table.sim import decks
from table.sim.expectations import Expect
from table.sim.moves import Move
from table.sim.no_bus import ReadersWithoutBus
from table.sim.readers import Build, SimulatedReaders
from table.sim.script import Join, Script, Show, ShowHands, ShowLedger, ShowTournament, Step, Wait
from table.storage import players
from table.storage.bots import name_for
from table.table import Table
from table.views import Snapshot
from table.views.shapes import Statement
from table.views.tournament import WholeTournament, timed

log = logging.getLogger(__name__)

Shown: TypeAlias = Snapshot | list[Snapshot] | Statement | WholeTournament | None


def run(script: Script, prepare: Callable[[Table], None] = lambda _: None) -> Iterator[Shown]:
    """Yields what each `show` sees. Raises an UnmetError at the first `expect` that fails."""
    clock = VirtualClock()
    readers = readers_for(script.settings, clock, script.build)
    scanner = readers.scanner()
    table = Table(script.settings, scanner.favour)
    table.enrol(decks.CARDS, decks.CONTROL_TAGS)
    prepare(table)
    bots = SeatedBots(table, match=f"script {script.build.seed}")
    for _ in script.settings.layout:
        table.read(next(scanner))  # The table is up before the first line.

    script_time = clock.monotonic()  # A poll may overrun one wait, but the error never adds up.
    for result in perform(script.steps, table, readers.make):
        if isinstance(result, Wait):
            script_time += result.seconds
            poll_until(script_time, table, scanner, clock, bots)
        elif isinstance(result, Command):
            _seat(table, bots, result)
        elif isinstance(result, str):
            log.warning("%s", result)
        else:
            yield result


def _seat(table: Table, bots: SeatedBots, command: Command) -> None:
    """A script's players are in no database, but are told apart as if they were."""
    names, name = {**dict(table.state.seating.values()), **table.status.names}, command.name
    seating = {n: player for n, player in table.state.seating.items() if n != command.number}
    if command.verb == "bot":
        name = name_for(name, names, bots.bots, [player.id for player in seating.values()])
    if command.verb != "unseat":
        player = players.among(names, name) or Player(max([0, *names]) + 1, name)
        seating = {n: each for n, each in seating.items() if each != player}
        seating[command.number], names[player.id] = player, player.name
    table.seat(seating, names)
    if command.verb == "bot":
        bots.bots = {**bots.bots, player.id: command.name}
        table.append(Joined(table.now, {**table.state.phones, **ids_of(bots.bots)}))
        bots.due()  # It says at once what it lacks.


def poll_until(
    at: float,
    table: Table,
    scanner: Iterator[Reading],
    clock: VirtualClock,
    bots: SeatedBots | None = None,
) -> None:
    while clock.monotonic() < at:
        if bots and (question := bots.due()):
            bots.answer(question, answer := question.ask())
            if answer.fault:
                log.warning("The bot in seat %s %s.", question.now.seat, answer.fault)
            continue
        if isinstance(scanner, ReadersWithoutBus):
            waking = clock.monotonic() + bots.wake_at - table.now if bots else at
            scanner.skip(min(at, table.idle_until, waking), table.ignores)
        table.read(next(scanner))


def readers_for(
    settings: Settings, clock: VirtualClock, build: Build
) -> SimulatedReaders | ReadersWithoutBus:
    if build.bus:
        return SimulatedReaders(settings, clock, build)
    return ReadersWithoutBus(settings, clock, build.seed)


def perform(
    steps: list[tuple[int, Step]],
    table: Table,
    make: Callable[[Move], None],
    may_see: Callable[[], View] = lambda: View.LIVE,
    on_view: Callable[[View], None] = lambda _: None,
) -> Iterator[Wait | Command | Shown | str]:
    """Yields each wait and change of seat to be made, what each `show` sees, and each refusal."""
    records: dict[float | None, Record] = {}

    def keep(save: Save) -> None:
        records.update((record.began_at, record) for record, _ in save.finished)
        records.pop(save.in_play, None)

    table.on_save.append(keep)
    try:
        for line, step in steps:
            allowed = may_see()
            match step:
                case Wait():
                    yield step
                case Command(verb) if verb in SEATING:
                    yield step
                case Show(View() as view):
                    on_view(view := view.within(allowed))
                    yield table.snapshot(view)
                case Show(asked):
                    yield table.snapshot(_viewer(table, asked, allowed, on_view))
                case ShowHands(asked):
                    viewer = _viewer(table, asked, allowed, on_view)
                    yield [
                        table.screens.of_hand(r, viewer) for r in records.values() if not r.misdeal
                    ]
                case ShowLedger():
                    yield table.present.statement()
                case ShowTournament():
                    yield (whole := table.present.tournament()) and timed(whole, table.now)
                case Join(seat):
                    table.append(_joined(table, seat))
                case Expect():
                    on_view(step.view.within(allowed))
                    step.check(line, table, allowed)
                case Command():
                    try:
                        table.command(step)
                    except RefusedError as refusal:  # Play goes on, as at a real table.
                        yield f"line {line}: {refusal}"
                case Dealing() | Learnt() | Regulars():
                    table.append(step._replace(at=table.now))
                case _:
                    make(step)
    finally:
        table.on_save.remove(keep)


def _viewer(
    table: Table, asked: View | int, allowed: View, on_view: Callable[[View], None]
) -> View | Phone:
    """Only someone who may see every card may look at a player's phone."""
    if allowed is not View.LIVE:
        return View.ROOM
    on_view(allowed)
    return asked if isinstance(asked, View) else Phone(table.state.phone_seats.get(asked, ""))


def _joined(table: Table, seat: int) -> Joined:
    """The phone is a new one each time, whose key nobody has."""
    state = table.state
    who = state.seating[seat].id if seat in state.seating else -seat
    return Joined(table.now, {**state.phones, who: uuid4().hex})
