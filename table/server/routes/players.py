from typing import Annotated

from fastapi import APIRouter, HTTPException, Path

from table.errors import UserError
from table.server.routes.dependencies import Body, TheServices
from table.storage import players

router = APIRouter(prefix="/api/host", tags=["players"])

SeatNumber = Annotated[int, Path(ge=players.SEATS[0], le=players.SEATS[-1])]


class Name(Body):
    name: str
    """Up to 40 characters, kept as typed."""


@router.put("/seats/{seat}", status_code=204)
async def seat_player(services: TheServices, seat: SeatNumber, player: Name) -> None:
    """Makes the player if the name is new. They leave any other seat."""
    if seat > (seats := services.table.settings.table.seats):
        raise UserError(f"There is no seat {seat}. Choose one from 1 to {seats}.")
    await services.persistence.write(lambda database: players.seat(database, seat, player.name))


@router.delete("/seats/{seat}", status_code=204)
async def unseat_player(services: TheServices, seat: SeatNumber) -> None:
    """The player and their hands are kept."""
    await services.persistence.write(lambda database: players.unseat(database, seat))


@router.put("/players/{id}", status_code=204)
async def rename_player(services: TheServices, id: int, player: Name) -> None:
    """They keep their seat and their hands."""
    if (old := services.persistence.stored.names.get(id)) is None:
        raise HTTPException(404, "There is no such player. GET /api/host lists them.")
    await services.persistence.write(lambda database: players.rename(database, old, player.name))
