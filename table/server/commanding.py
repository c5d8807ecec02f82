"""Obeys the host's commands. Those about seats go by way of the database, which has the players."""

from collections.abc import Sequence
from functools import partial

from table import commands
from table.commands import SEATING, Command
from table.errors import RefusedError
from table.events import Order
from table.server.services import Services
from table.step import step
from table.storage import bots, players


async def give(services: Services, command: Command) -> str:
    if command.verb == "bot":
        seating = partial(bots.seat, number=command.number, bot=command.name)
        return services.bots.welcome(await services.persistence.write(seating), command.number)
    if command.verb in SEATING:
        return await services.persistence.write(lambda database: players.obey(database, command))
    return services.table.command(command)


def read(services: Services, lines: Sequence[str]) -> list[Command]:
    """Several are first tried on a copy of the table, so that a refusal changes nothing."""
    table, given = services.table, []
    state = table.state
    for line in lines:
        given.append(
            commands.parse(line, state.settings.seats, state.ledger.accounts.worth_in_play)
        )
        if len(lines) > 1:
            if given[-1].verb in (*SEATING, "winner", "undo") or given[-1].hand:
                raise RefusedError(f"Send {given[-1].verb} by itself.")
            with table.naming_players():
                state = step(state, Order(table.now, given[-1])).state
    return given
