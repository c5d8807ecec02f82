"""Joining a phone. Its key goes to that phone alone, and no route of the host's gives one."""

import re
from typing import Annotated

from fastapi import APIRouter, Cookie, Request, Response

from table.errors import MissingError
from table.secrecy import Phone
from table.server.middleware.closed_by_default import OPEN
from table.server.middleware.request_checks import address_of
from table.server.routes.dependencies import Body, TheServices
from table.server.routes.links import Link, addresses_for, fingerprint
from table.storage import link_keys, phones
from table.views import Shape

router = APIRouter(prefix="/api", tags=["phones"])

_COOKIE, _KEPT_S = "phone", 400 * 24 * 3600  # No browser keeps one for longer.

KeptKey = Annotated[str, Cookie(alias=_COOKIE, include_in_schema=False)]


class Joiner(Body):
    seat: int
    name: str | None = None
    """Without it, the phone asks to be whoever sits there."""


class PhoneKey(Shape):
    key: str | None


class Seating(Shape):
    names: list[str | None]
    """From seat 1 on. A hand's snapshot keeps the names with which it was dealt."""
    bots: list[int]
    """These seats have bots."""


@router.get("/join/seats", openapi_extra=OPEN)
async def get_seating(services: TheServices) -> Seating:
    """Who sits where now."""
    stored, seats = services.persistence.stored, services.table.settings.table.seats
    return Seating(
        names=[stored.seated[n].name if n in stored.seated else None for n in range(1, seats + 1)],
        bots=[n for n, player in sorted(stored.seated.items()) if player.id in stored.bots],
    )


@router.get("/join", openapi_extra=OPEN)
async def get_join_link(services: TheServices, request: Request) -> Link:
    """The address of the player's page, which holds no secret."""
    return Link.to(f"{addresses_for(services, request).secure}player", fingerprint(request))


@router.post("/join", openapi_extra=OPEN)
async def join(
    services: TheServices, request: Request, reply: Response, joiner: Joiner, kept: KeptKey = ""
) -> PhoneKey:
    """Asks for a seat. The key opens only the room's view until the host confirms the phone."""
    # A phone that was ended by mistake keeps its key, and so gets its old hands back.
    key = kept if re.fullmatch("[0-9a-f]{32}", kept) else link_keys.new_key()
    phone = Phone(phones.id_of(key))
    await services.joining.ask(phone, joiner.seat, joiner.name, address_of(request.scope))
    return _keep(key, request, reply)


@router.get("/join/key", openapi_extra=OPEN)
async def recall_key(
    services: TheServices, request: Request, reply: Response, kept: KeptKey = ""
) -> PhoneKey:
    """Gives a browser back the key in its cookie, if that still works."""
    if isinstance(services.auth.role(kept), Phone):
        return _keep(kept, request, reply)
    return PhoneKey(key=None)


@router.post("/host/phone-requests/{number}", status_code=204)
async def confirm_phone(services: TheServices, number: int) -> None:
    """Seats its player, and ends any other phone of theirs. It starts with the next hand."""
    await services.joining.confirm(number)


@router.delete("/host/phone-requests/{number}", status_code=204)
async def refuse_phone(services: TheServices, number: int) -> None:
    """Changes nothing but that the phone stops asking."""
    services.joining.refuse(number)


@router.delete("/host/players/{id}/phone", status_code=204)
async def end_phone(services: TheServices, id: int) -> None:
    """Its key stops working at once."""
    if not (phone := services.persistence.stored.phones.get(id)):
        raise MissingError("That player has no phone. GET /api/host lists those who have.")
    await services.joining.end(Phone(phone))


def _keep(key: str, request: Request, reply: Response) -> PhoneKey:
    """Safari forgets what a script stores after a week, and the game is weekly."""
    secure = request.url.scheme == "https"
    reply.set_cookie(
        _COOKIE, key, _KEPT_S, path="/api/join", secure=secure, httponly=True, samesite="strict"
    )
    return PhoneKey(key=key)
