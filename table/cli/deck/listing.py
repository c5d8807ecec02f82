"""Listing and forgetting what is enrolled."""

from pathlib import Path
from typing import Annotated

import typer

import equity
from table.cards import Card
from table.cli.options import Data, lock_folder, used_data_folder, used_database
from table.decks.names import deck_name, faces
from table.errors import UserError
from table.storage import tags
from table.wording import counted

Name = Annotated[str, typer.Argument(metavar="NAME", help="The deck's name, such as A or red.")]


def list_decks(data: Data = None) -> None:
    """List the enrolled decks and control cards."""
    with used_database(data) as database:
        decks = tags.by_deck(tags.load(database).values())
        controls = sorted((command, uid) for uid, command in tags.load_controls(database).items())
    for deck, enrolled in decks.items():
        short = enrolled == set(equity.GAMES["shortdeck"].deck)
        typer.echo(
            f"Deck {deck}: {len(enrolled)} {'cards, for short deck' if short else 'of 52 cards'}"
        )
    if not decks:
        typer.echo("No deck is enrolled. Run: pokertable deck enrol A")
    for command, uid in controls:
        typer.echo(f"Control card for {command}: tag {uid.hex().upper()}")


def forget(
    name: Name,
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="[CARD]...", help="Without any, the whole deck.")
    ] = None,
    data: Data = None,
) -> None:
    """Forget some cards or a whole deck, so that they can be enrolled again."""
    deck, folder = deck_name(name), used_data_folder(data)
    named = faces(" ".join(cards)) if cards else equity.DECK
    with lock_folder(folder) as (_, database):
        found = [Card(deck, face) for face in tags.load_deck(database, deck) if face in named]
        if not found:
            raise UserError(f"Deck {deck} has nothing to forget. See 'pokertable deck list'.")
        if not cards:
            typer.confirm(f"Forget all {len(found)} cards of deck {deck}?", abort=True)
        tags.forget(database, found)
    typer.echo(f"Forgot {len(found)} of deck {deck}'s cards.")


def forget_control(command: str, data: Path | None) -> None:
    with lock_folder(used_data_folder(data)) as (_, database):
        if not (count := tags.forget_controls(database, command)):
            raise UserError(f"There is no control card for {command}. See 'pokertable deck list'.")
    typer.echo(f"Forgot {counted(count, 'control card')} for {command}.")
