"""The terminal's side of enrolling and checking: what is printed, and what typing does."""

import sys
from collections.abc import Iterator
from contextlib import suppress

import typer

from firmware import Reading
from table.cli.deck.keyboard import Keyboard
from table.decks.check import DeckCheck
from table.decks.enrolment import Enrolment, Renewal, Request
from table.decks.names import deck_command, game_option
from table.errors import UserError

_ONE_AT_A_TIME = "Touch each card to a reader, then put it aside, off the readers: piles are slow."
_UNDO = "Type u and Enter to undo the last card. Ctrl-C stops, and {}."
_CARRY_ON, _OLD_STAYS = "you can carry on later", "keeps the old deck"
_LAST_CHANCE = "That is all {}. Press Enter to finish, or u and Enter to undo."
_IDLE_S = 0.02


def say_it_exists(deck: str, enrolment: Enrolment) -> None:
    """It asks nothing, so that the same command still carries on with an unfinished deck."""
    size, wanted = len(enrolment.faces), len(enrolment.wanted)
    adding = "This adds to it" if wanted else "There is nothing to add to it"
    command = deck_command("enrol", deck, *game_option(enrolment.faces), "--replace")
    typer.secho(f"{deck} exists, with {size - wanted} of {size} cards. {adding}.", bold=True)
    typer.echo(f"To replace it with a new deck, run: {command}")


def enrol(enrolment: Enrolment, readings: Iterator[Reading]) -> None:
    keyboard = Keyboard()
    hint = _UNDO.format(_OLD_STAYS if isinstance(enrolment, Renewal) else _CARRY_ON)
    typer.echo(f"{_ONE_AT_A_TIME}\n{hint}")
    # Only a person is waited for after the last card. A pipe may never be closed.
    last_chance = _LAST_CHANCE.format(len(enrolment.faces)) if keyboard.attended else None
    _prompt(enrolment.prompt or last_chance)
    for reading in readings:
        if _answer(enrolment, reading):
            _prompt(enrolment.prompt or last_chance)
        typed = keyboard.line(0 if enrolment.wanted else _IDLE_S)
        undo = typed in ("u", "undo")
        waiting = typed is None and keyboard.attended and not keyboard.ended
        if not (enrolment.wanted or undo or waiting):
            return
        if typed:
            _reply(enrolment.undo() if undo else hint)
            _prompt(enrolment.prompt or last_chance)
    raise _given_up()


def ask_once(request: Request, readings: Iterator[Reading]) -> None:
    _prompt(request.prompt)
    for reading in readings:
        if _answer(request, reading):
            if not request.prompt:
                return
            _prompt(request.prompt)
    raise _given_up()


def check(progress: DeckCheck, readings: Iterator[Reading], keyboard: Keyboard | None) -> None:
    typer.echo(f"{_ONE_AT_A_TIME}\nAny order will do. Press Enter when you have no cards left.")
    with suppress(KeyboardInterrupt):
        for reading in readings:
            if lines := progress.hear(reading):
                typer.echo("\n".join(lines))
                _ring()
            if not progress.unheard or (
                keyboard and (keyboard.line() is not None or keyboard.ended)
            ):
                break
    typer.echo("\n".join(["", *progress.verdict()]))


def _answer(request: Request, reading: Reading) -> bool:
    before = request.prompt
    if reply := request.answer(reading):
        _reply(reply)
        if request.prompt != before:
            _ring()
    return bool(reply)


def _prompt(line: str | None) -> None:
    if line:
        typer.echo(line)


def _reply(line: str) -> None:
    typer.secho(f"       {line}", dim=True)


def _ring() -> None:
    """The bell lets the user keep their eyes on the cards."""
    if sys.stdout.isatty():
        typer.echo("\a", nl=False)


def _given_up() -> UserError:
    return UserError("The simulation has no other tag to lay. Forget that one first.")
