"""The demo's felt, on which its dealer, a visitor's hand and table scripts all move the cards."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial, reduce
from random import Random

from equity import GAMES, Game
from table.called import called
from table.cards import BOARD, Card
from table.commands import Command
from table.commands.bots import is_an_address
from table.errors import RefusedError, UserError
from table.events import Dealing
from table.server import commanding
from table.server.auth import Holder
from table.server.demo.dealer import DemoDealer
from table.server.demo.seats import Seats
from table.server.enrolment import Progress
from table.server.services import Services
from table.settings import Settings
from table.sim import decks, moves, script
from table.sim.dealer import Dealer
from table.sim.felt import SimulatedFelt
from table.sim.moves import Lift, Move, Place
from table.sim.readers import Build
from table.sim.runner import Shown, perform
from table.sim.script import Step, Wait
from table.storage.link_keys import Role
from table.views import Demo, Shape

MAX_CHARACTERS = 20_000
MAX_WAIT_S = 120

_WALKED_CARD = decks.uid_of(Card("A", "As"))


class ScriptReply(Shape):
    shown: list[Shown]
    refused: list[str]


class DemoTable:
    def __init__(
        self,
        services: Services,
        send: Callable[[list[Move]], None],
        rng: Random,
        self_dealing: bool,
        laid_out: Iterable[Move] = (),
    ) -> None:
        self._services, self._table = services, services.table
        self._send, self._standing, self._rng = send, list(laid_out), rng
        services.bots.match = f"demo {rng.random()}"
        self._dealer = DemoDealer(self._table, Seats(services), self._cards(), self._make_by_name)
        services.on_read.append(self._dealer.tick)
        services.rewiring.on_change.append(self._rebuild)
        self._table.append(Dealing(self._table.now, people=False))
        self.switch(Demo(self_dealing=self_dealing))

    async def deal(self) -> None:
        await self._dealer.run()

    def next_card(self) -> None:
        """Lays the deal's next card, or the one that the host's console is asking for."""
        self.switch(Demo(self_dealing=False))
        self._dealer.give_way()
        cards = self._dealer.cards
        if spot := self._services.doctor.asking:
            self._make([Place(spot, _WALKED_CARD)])
        elif uid := self._asked_for():
            self._dealer.make(Lift(None))
            self._make([Place(BOARD[0], uid)])
        else:
            self._dealer.make(move := cards.next_card())
            # The old hand stays on screen until a new one is dealt, so one card shows nothing.
            while move == Lift(None) and cards.is_pitching:
                self._dealer.make(cards.next_card())

    def switch(self, demo: Demo) -> None:
        self._dealer.switch(demo.self_dealing)
        self._table.status = replace(self._table.status, demo=demo)

    def felt(self) -> SimulatedFelt:
        first = {new: old for old, new in self._new_stickers().items()}
        named = (_with_sticker(move, first) for move in self._standing)
        return SimulatedFelt.after(named, self._table.settings.layout)

    def _cards(self) -> Dealer:
        return Dealer(lambda: self._table.settings, self._rng, self._coming)

    def _coming(self) -> tuple[Game, int]:
        state = self._table.state
        call = called(state)
        return GAMES[call.game] if call.game else state.cards.game, 2 if call.two_boards else 1

    def _rebuild(self, _: Settings) -> None:
        self._standing = []
        self._dealer.start_afresh(self._cards())

    def _make_by_name(self, made: list[Move]) -> None:
        """Dealers and scripts know a card by the sticker that it came with."""
        new = self._new_stickers()
        # The card may have been laid before its sticker was replaced.
        lifts = [move for move in made if isinstance(move, Lift) and move.uid in new]
        self._make([*lifts, *(_with_sticker(move, new) for move in made)])

    def _new_stickers(self) -> dict[bytes, bytes]:
        return decks.new_stickers(self._services.persistence.stored.cards)

    def _make(self, made: list[Move]) -> None:
        self._standing = reduce(moves.standing, made, self._standing)
        self._send(made)
        self._table.on_change()

    def _asked_for(self) -> bytes | None:
        enrolled = self._services.persistence.stored.cards
        match self._services.enrolment.progress:
            case Progress(task="control", command=str(command)):
                return decks.control_tag(command)
            case Progress(task=task, deck=str(deck), wanted=[face, *_]):
                first, spare = decks.stickers(card := Card(deck, face))
                if task == "check":
                    return next((uid for uid in enrolled if enrolled[uid] == card), first)
                return spare if first in enrolled else first
        return None

    def _check(self, text: str, by_the_host: bool) -> list[tuple[int, Step]]:
        if len(text) > MAX_CHARACTERS:
            raise UserError(f"A script sent here can have {MAX_CHARACTERS:,} characters. Split it.")
        ours, accounts = self._table.settings, self._table.state.accounts
        settings, steps, build = script.parse(text, ours, accounts.worth, accounts.tournament)
        asked, have = (each.model_dump(exclude={"server", "kiosk"}) for each in (settings, ours))
        if (asked, build) != (have, Build()):
            raise UserError(
                f"The script's table line asks for another table than this one, which has "
                f"{ours.table.seats} seats and game={ours.table.game}. Leave the line out, or use "
                "'pokertable sim run'."
            )
        if sum(step.seconds for _, step in steps if isinstance(step, Wait)) > MAX_WAIT_S:
            raise UserError(f"A script sent here can wait {MAX_WAIT_S} s in all. Split it.")
        given = (step for _, step in steps if isinstance(step, Command) and step.verb == "bot")
        if not by_the_host and any(is_an_address(command.name) for command in given):
            raise UserError("Only the host can give a bot's address. Send the host's key with it.")
        return steps

    async def run(self, text: str, role: Holder | None) -> ScriptReply:
        """`show` and `expect` see no more than the sender may."""
        reply, steps = ScriptReply(shown=[], refused=[]), self._check(text, role is Role.HOST)
        allowed = partial(self._services.auth.view, role)  # A visitor may sit down while it runs.
        table, layout = self._table, self._table.settings.layout
        if any(isinstance(step, Place | Lift) for _, step in steps):
            self._dealer.give_way()
        for result in perform(steps, table, self._dealer.make, allowed, table.seen_once):
            if isinstance(result, Wait):
                await asyncio.sleep(result.seconds)
                if table.settings.layout != layout:
                    raise RefusedError(
                        "The seats were changed while the script ran. Send it again."
                    )
            elif isinstance(result, Command):
                await commanding.give(self._services, result)
            elif isinstance(result, str):
                reply.refused.append(result)
            else:
                reply.shown.append(result)
        return reply


def _with_sticker(move: Move, instead: Mapping[bytes, bytes]) -> Move:
    if isinstance(move, Place | Lift) and move.uid and move.uid in instead:
        return replace(move, uid=instead[move.uid])
    return move
