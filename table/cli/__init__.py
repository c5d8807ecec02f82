"""The `pokertable` command. Each module here holds one family of commands."""

import atexit
import gc
import os
import sys
from collections.abc import Iterable
from io import TextIOWrapper
from pkgutil import resolve_name
from typing import Any

import typer

from firmware import HardwareError
from table.errors import UserError

_COMMANDS = {
    "demo": "serve:demo",
    "serve": "serve:serve",
    "doctor": "doctor:doctor",
    "code": "links:code",
    "links": "links:links",
    "host": "host:host",
    "backup": "backup:backup",
    "restore": "backup:restore",
    "antennas-off": "antennas_off:antennas_off",
    "equity": "odds:odds",
    "arena": "arena:arena",
    "bot": "bot:app",
    "deck": "deck:app",
    "hands": "hands:app",
    "players": "players:app",
    "preflop": "preflop:app",
    "sim": "sim:app",
}
_OPTIONS: dict[str, dict[str, Any]] = {
    "host": {"context_settings": {"ignore_unknown_options": True}},  # As in "time -5".
    "antennas-off": {"hidden": True},
}


def create_app(names: Iterable[str] = _COMMANDS) -> typer.Typer:
    app = typer.Typer(
        help="An RFID poker table that shows exact odds on a TV.",
        callback=lambda: None,  # Without one, a lone command would lose its name.
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # They print local variables, which hold hole cards.
    )
    for name in names:
        command = resolve_name(f"{__name__}.{_COMMANDS[name]}")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, **_OPTIONS.get(name, {}))(command)
    return app


def main() -> None:
    # Imports make many objects and no garbage. Searching them, as they come and once more at
    # exit, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # A bot's matrices are small. More threads would spin, against the scanner or other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    # Importing every command would take longer than most of them take to run.
    app = create_app(_COMMANDS.keys() & sys.argv[1:2] or _COMMANDS)
    try:
        app(prog_name="pokertable")
    except (UserError, HardwareError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
