"""`serve` and `demo`, which differ only in their readers and their defaults."""

import shlex
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from random import Random
from sqlite3 import Connection
from typing import Annotated, NamedTuple

import typer

from table.cli.options import (
    Config,
    Data,
    Game,
    data_folder,
    load_settings,
    lock_folder,
    settings_file,
)
from table.errors import UserError
from table.events import Dealing
from table.secrecy import View
from table.server import listener
from table.server.monitoring import log_format
from table.server.scanner_process import ScannerProcess
from table.settings import Settings
from table.sim import decks
from table.sim.moves import Move, Place
from table.storage import link_keys, logs, tags
from table.storage.link_keys import Addresses, Role
from table.table import Table

_HOST, _PORT = "The address to listen on.", "The port to listen on; 0 takes any free one."


class _OpenView(StrEnum):
    LIVE = View.LIVE.value
    ROOM = View.ROOM.value


class _Simulation(NamedTuple):
    rng: Random
    self_dealing: bool


def serve(
    config: Config = None,
    data: Data = None,
    host: Annotated[str | None, typer.Option(help=_HOST, show_default="0.0.0.0")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=_PORT, show_default="8080")
    ] = None,
) -> None:
    """Run the real table. Only a viewer with the key from 'links' sees hole cards."""
    log_format.start()
    with lock_folder(data_folder(data)) as (folder, database):
        settings = load_settings(config, folder)
        decks.take_for_real(database)
        host = settings.server.host if host is None else host
        port = settings.server.port if port is None else port
        _run(settings, settings_file(config, folder), folder, database, host, port, View.ROOM)


def demo(
    host: Annotated[str, typer.Option(help=_HOST)] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help=_PORT)] = 8080,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The data folder.", show_default="a throw-away one"),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same cards each time.")] = None,
    manual: Annotated[bool, typer.Option("--manual", help="Wait for you to deal.")] = False,
    open_view: Annotated[
        _OpenView, typer.Option(help="What a viewer with no key sees.")
    ] = _OpenView.LIVE,
    seats: Annotated[
        int | None, typer.Option(min=2, max=10, help="Seats at the table.", show_default="4")
    ] = None,
    game: Game = None,
) -> None:
    """Run a simulated table that deals itself."""
    with lock_folder(data) as (folder, database):
        decks.stock_demo(database)
        settings = load_settings(None, folder).with_table(seats=seats, game=game)
        simulation, file = _Simulation(Random(seed), not manual), settings_file(None, folder)
        _run(settings, file, folder, database, host, port, View(open_view), simulation, bool(data))


def _run(
    settings: Settings,
    file: Path,
    folder: Path,
    database: Connection,
    host: str,
    port: int,
    open_view: View,
    simulation: _Simulation | None = None,
    keeps_backups: bool = True,
) -> None:
    # The web stack is slow to import. Other commands do without it.
    from table.server import certificate, daemon
    from table.server.auth import Auth
    from table.server.demo import DemoTable
    from table.server.persistence import Persistence
    from table.server.services import Services
    from table.server.wall_clock import Machine, WallClock

    tls = listener.check_tls(settings.server)
    laid_out = _left_lying(settings, database) if simulation else None
    with (
        listener.listen(host, port) as socket,
        closing(ScannerProcess(settings, laid_out)) as scanner,
    ):
        clock = WallClock(Machine(), database)
        table = Table(settings, scanner.favour, clock.now)
        persistence = Persistence(folder, database, table, clock)
        if not simulation:
            table.append(Dealing(table.now, people=True))
        keys = {role: link_keys.key(database, role) for role in Role}
        code = None if link_keys.claimed(database) else link_keys.code(database)
        auth = Auth(open_view, keys, code, link_keys.key(database, link_keys.SCREEN))
        url = listener.url(host, socket.getsockname()[1], tls)
        # The demo has no real card to hide, so it spares its visitors the browser's warning.
        names = listener.names(settings.server, url)
        own = None if tls or simulation else certificate.provide(folder, names)
        link_keys.remember_address(database, *Addresses.at(url, https_too=bool(own)))
        services = Services(table, persistence, auth, url, file)
        if not simulation:  # The demo comes set up.
            services.set_up.resume(database)
        database.close()  # If it was opened on a full disk, it keeps later ones from writing.
        services.keeps_backups = keeps_backups
        demo = (
            DemoTable(services, scanner.make, *simulation, laid_out or ()) if simulation else None
        )
        typer.echo(f"The {'simulated ' if demo else ''}table is at {url} (Ctrl-C stops it)")
        if code and not demo:  # The code itself is kept out of the journal.
            typer.echo(f"It has no host yet. For the code, run: {_code_command(folder)}")
        daemon.run(services, scanner, socket, demo, own)
    if unsaved := persistence.unsaved:
        raise UserError(f"The table has stopped. {unsaved}")
    if keeps_backups:
        services.automatic_backups.finish()


def _code_command(folder: Path) -> str:
    data = [] if folder == data_folder(None) else ["--data", str(folder)]
    return shlex.join(["pokertable", "code", *data])


def _left_lying(settings: Settings, database: Connection) -> list[Move]:
    """Real cards would still be there after a restart."""
    rests = log.read().cards.felt.rests if (log := logs.in_play(database)) else ()
    uids = {card: uid for uid, card in tags.load(database).items()}
    return [
        Place(r.spot, uids[r.card]) for r in rests if r.spot in settings.layout and r.card in uids
    ]
