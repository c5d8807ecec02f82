"""Claiming a new table, and its links. No route gives out a live or delayed key that is in use."""

from dataclasses import replace
from ipaddress import ip_address

import segno
from fastapi import APIRouter, HTTPException, Request

from table.events import Linked
from table.server.middleware.closed_by_default import OPEN
from table.server.middleware.request_checks import address_of, host_name
from table.server.routes.dependencies import Body, TheServices
from table.server.services import Services
from table.storage import link_keys
from table.storage.link_keys import Role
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
async def get_claim(services: TheServices, request: Request) -> Claim:
    """The one-time code that the TV shows. 404 once the table has a host."""
    if not (code := services.auth.code):
        raise HTTPException(404, _CLAIMED)
    return Claim(**dict(Link.to(f"{_address(services, request)}host#code={code}")), code=code)


@router.post("/api/claim", openapi_extra=OPEN)
async def claim(services: TheServices, request: Request, given: Code) -> PrivateLink:
    """Trades the code for the host's key, once."""
    if not services.auth.code:
        raise HTTPException(409, _CLAIMED)
    if not services.auth.redeem_code("".join(given.code.split())):
        await services.auth.slow_down(address_of(request.scope))
        raise HTTPException(401, "That code is wrong. Type the six digits that the TV shows.")
    try:
        await services.persistence.write(link_keys.claim)
    finally:
        if not services.persistence.stored.claimed:  # A restart would offer the same key again.
            services.auth.code = "".join(given.code.split())
            services.table.status = replace(services.table.status, claimed=False)
    if services.auth.code:
        raise HTTPException(409, "The claim can't be saved. Free some space on the table's disk.")
    return _private(services, request, Role.HOST)


@router.get("/api/host/links")
async def get_links(services: TheServices, request: Request) -> Links:
    """The two links that show no hidden card."""
    host = _private(services, request, Role.HOST)
    return Links(room=Link.to(_address(services, request)), host=Link.to(host.url))


@router.post("/api/host/links/{role}")
async def replace_link(services: TheServices, request: Request, role: Role) -> PrivateLink:
    """Makes a new key, and drops the old one's viewers.

    A new live or delayed link is announced to the room, and shows no hand dealt before it.
    """
    async with services.change_lock:
        await services.persistence.write(lambda database: link_keys.replace_key(database, role))
        if role is not Role.HOST:
            services.table.append(Linked(services.table.now, services.auth.view(role)))
        return _private(services, request, role)


def _private(services: Services, request: Request, role: Role) -> PrivateLink:
    key = services.auth.keys[role]
    return PrivateLink(
        **dict(Link.to(link_keys.link(_address(services, request), role, key))), key=key
    )


def _address(services: Services, request: Request) -> str:
    """The one by which this visitor came, unless it is good only on the table itself."""
    name = host_name(request.headers["host"]) or ""
    try:
        local = name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        local = False
    return services.address if local else str(request.base_url)
