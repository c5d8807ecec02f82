"""The commands that read tags: `deck enrol`, `check`, `replace` and `control`."""

from typing import Annotated

import typer

from table.cards import Card
from table.cli.deck import dialogue
from table.cli.deck.keyboard import Keyboard
from table.cli.deck.listing import Name, forget_control
from table.cli.deck.readers import open_readers
from table.cli.options import Config, Data, Game
from table.commands import CONTROLS
from table.decks.check import DeckCheck
from table.decks.enrolment import ControlEnrolment, Enrolment, Renewal, Replacement, lacking
from table.decks.names import control_name, deck_command, deck_name, faces, game_option, one_face
from table.errors import UserError
from table.sim import enroller
from table.sim.decks import control_tag, uid_of
from table.storage import tags

Simulate = Annotated[
    bool, typer.Option("--simulate", help="Try it with simulated readers and cards.")
]


def enrol(
    name: Name = "A",
    config: Config = None,
    data: Data = None,
    simulate: Simulate = False,
    game: Game = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the deck of this name, once all are read.")
    ] = False,
) -> None:
    """Lay each card on any reader as it is named. Stop at any time, and carry on later."""
    deck = deck_name(name)
    with open_readers(config, data, simulate) as readers:
        whole = readers.settings.with_table(game=game).table.faces
        old = tags.load_deck(readers.database, deck)
        if old and replace:
            enrolment: Enrolment = Renewal(readers.database, deck, whole, {})
        else:
            enrolment = Enrolment(readers.database, deck, whole)
            if old:
                dialogue.say_it_exists(deck, enrolment)

        def asked() -> bytes | None:
            return uid_of(Card(deck, enrolment.wanted[0])) if enrolment.wanted else None

        try:
            dialogue.enrol(enrolment, readers.readings(lambda person: person.follow(asked)))
        except KeyboardInterrupt:
            if isinstance(enrolment, Renewal) and tags.load_deck(readers.database, deck) == old:
                typer.echo(f"\nStopped. Deck {deck} is as it was.")
                raise
            if count := len(lacking(whole, tags.load_deck(readers.database, deck))):
                command = deck_command("enrol", deck, *game_option(whole))
                typer.echo(f"\nStopped, {count} to go. Carry on: {command}")
                raise
    typer.echo(f"Deck {deck} has all {len(whole)} cards.")


def check(
    name: Name = "A",
    config: Config = None,
    data: Data = None,
    simulate: Simulate = False,
    dead: Annotated[
        str, typer.Option(metavar="CARDS", help="With --simulate: cards whose stickers are dead.")
    ] = "",
    game: Game = None,
) -> None:
    """Pass a deck over the readers, to find dead and missing cards. Exits 1 if there are any."""
    deck, dead_faces = deck_name(name), faces(dead)
    if dead and not simulate:
        raise UserError("--dead is for simulated cards. Add --simulate, or leave it out.")
    with open_readers(config, data, simulate) as readers:
        if simulate and not data:
            enroller.stock(readers.database, deck)
        whole = readers.settings.with_table(game=game).table.faces
        progress = DeckCheck(readers.database, deck, whole)
        live = [face for face in whole if face not in dead_faces]
        readings = readers.readings(
            lambda person: person.show(enroller.stickered(readers.database, deck, live))
        )
        # The simulated person says when the cards have run out.
        dialogue.check(progress, readings, None if simulate else Keyboard())
    raise typer.Exit(1 if progress.unheard else 0)


def replace(
    name: Name,
    face: Annotated[str, typer.Argument(metavar="CARD", help="Such as As or 10h.")],
    config: Config = None,
    data: Data = None,
    simulate: Simulate = False,
) -> None:
    """Give one card a new sticker. The old one counts until the new one has been read."""
    card = Card(deck_name(name), one_face(face))
    with open_readers(config, data, simulate) as readers:
        if simulate and not data:
            enroller.stock(readers.database, card.deck)
        replacement = Replacement(readers.database, card)
        readings = readers.readings(
            lambda person: person.offer(enroller.new_sticker(readers.database, card))
        )
        dialogue.ask_once(replacement, readings)


def control(
    name: Annotated[str, typer.Argument(metavar="|".join(CONTROLS), help="What it is to do.")],
    forget: Annotated[
        bool, typer.Option("--forget", help="Forget this command's control cards instead.")
    ] = False,
    config: Config = None,
    data: Data = None,
    simulate: Simulate = False,
) -> None:
    """Enrol a spare tag, which gives a command when it is laid on the table."""
    command = control_name(name)
    if forget and simulate:
        raise UserError("--forget can't be simulated. Leave --simulate out to forget for real.")
    if forget:
        forget_control(command, data)
        return
    with open_readers(config, data, simulate) as readers:
        readings = readers.readings(lambda person: person.offer(control_tag(command)))
        dialogue.ask_once(ControlEnrolment(readers.database, command), readings)
