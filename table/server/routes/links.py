"""Claiming a new table, and its links. No route gives out a live or delayed key that is in use."""

from ipaddress import ip_address

import segno
from fastapi import APIRouter, HTTPException, Request

from table.server.guard.closed import OPEN
from table.server.guard.gate import address_of, host_name
from table.server.house import House
from table.server.routes.common import Body, TheHouse
from table.storage import access
from table.storage.access import Role
from table.views import Shape

router = APIRouter(tags=["links"])

_CLAIMED = "This table has a host already. 'pokertable links' on the table prints the host's link."


class Link(Shape):
    url: str
    qr: str
    """An SVG, as a data URL."""

    @classmethod
    def to(cls, url: str) -> "Link":
        return cls(url=url, qr=segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))


class PrivateLink(Link):
    key: str


class Claim(Link):
    code: str


class Code(Body):
    code: str


class Links(Shape):
    room: Link
    host: Link


@router.get("/api/claim", openapi_extra=OPEN)
async def get_claim(house: TheHouse, request: Request) -> Claim:
    """The one-time code that the TV shows. 404 once the table has a host."""
    if not (code := house.door.code):
        raise HTTPException(404, _CLAIMED)
    return Claim(**dict(Link.to(f"{_address(house, request)}host#code={code}")), code=code)


@router.post("/api/claim", openapi_extra=OPEN)
async def claim(house: TheHouse, request: Request, given: Code) -> PrivateLink:
    """Trades the code for the host's key, once."""
    if not house.door.code:
        raise HTTPException(409, _CLAIMED)
    if not house.door.takes_code("".join(given.code.split())):
        await house.door.slow_down(address_of(request.scope))
        raise HTTPException(401, "That code is wrong. Type the six digits that the TV shows.")
    try:
        await house.keeper.do(access.claim)
    finally:
        if not house.keeper.stored.claimed:  # or a restart would offer the same key again
            house.door.code = "".join(given.code.split())
            house.table.set_claimed(False)
    if house.door.code:
        raise HTTPException(409, "The claim can't be saved. Free some space on the table's disk.")
    return _private(house, request, Role.HOST)


@router.get("/api/host/links")
async def get_links(house: TheHouse, request: Request) -> Links:
    """The two links that show no hidden card."""
    host = _private(house, request, Role.HOST)
    return Links(room=Link.to(_address(house, request)), host=Link.to(host.url))


@router.post("/api/host/links/{role}")
async def replace_link(house: TheHouse, request: Request, role: Role) -> PrivateLink:
    """Makes a new key, and drops the old one's viewers.

    A new live or delayed link is announced to the room, and shows no hand dealt before it.
    """
    async with house.one_at_a_time:
        await house.keeper.do(lambda database: access.replace_key(database, role))
        if role is not Role.HOST:
            house.table.seal(house.door.view(role))
        return _private(house, request, role)


def _private(house: House, request: Request, role: Role) -> PrivateLink:
    key = house.door.keys[role]
    return PrivateLink(**dict(Link.to(access.link(_address(house, request), role, key))), key=key)


def _address(house: House, request: Request) -> str:
    """The one by which this visitor came, unless it is good only on the table itself."""
    name = host_name(request.headers["host"]) or ""
    try:
        local = name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        local = False
    return house.address if local else str(request.base_url)
