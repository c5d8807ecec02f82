"""Claiming a new table. Its code is shown only to the Pi's own screen, or in the demo."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Request

from table.server import limits
from table.server.middleware.closed_by_default import OPEN
from table.server.middleware.request_checks import address_of
from table.server.routes.dependencies import Body, TheServices
from table.server.routes.links import Link, PrivateLink, addresses_for, fingerprint, private_link
from table.storage import link_keys
from table.storage.link_keys import Role

router = APIRouter(tags=["links"])

_CLAIMED = "This table has a host already. 'pokertable links' on the table prints the host's link."
_WHERE = "The Pi's own screen shows the code, and 'pokertable code' on the Pi prints it."


class Claim(Link):
    code: str


class Code(Body):
    code: str


@router.get("/api/claim", openapi_extra=OPEN)
async def get_claim(
    services: TheServices, request: Request, screen_key: Annotated[str, Header()] = ""
) -> Claim:
    """The one-time code. 403 without the kiosk's key, except in the demo. 404 once it is used."""
    if not (code := services.auth.code):
        raise HTTPException(404, _CLAIMED)
    if not (services.auth.is_screen(screen_key) or request.app.state.demo):
        raise HTTPException(403, _WHERE)
    # The link holds the screen's key, which is too long to guess and so is never made to wait.
    secret = screen_key if services.auth.is_screen(screen_key) else code
    url = f"{addresses_for(services, request).secure}host#code={secret}"
    return Claim(**dict(Link.to(url, fingerprint(request))), code=code)


@router.post("/api/claim", openapi_extra=OPEN)
async def claim(services: TheServices, request: Request, given: Code) -> PrivateLink:
    """Trades the code for the host's key, once."""
    auth, typed = services.auth, "".join(given.code.split())
    if not (code := auth.code):
        raise HTTPException(409, _CLAIMED)
    if not (auth.is_screen(typed) or auth.may_try_a_code(address_of(request.scope))):
        raise HTTPException(
            429,
            "Too many wrong codes have been tried. Wait two minutes, scan the QR code on the "
            "Pi's own screen, or run 'pokertable links' on the Pi.",
            {"Retry-After": f"{1 / limits.CODES.per_second:.0f}"},
        )
    if not auth.redeem_code(typed):
        raise HTTPException(401, f"That code is wrong. {_WHERE}")
    try:
        await services.persistence.write(link_keys.claim)
    finally:
        if not services.persistence.stored.claimed:  # A restart would offer the same key again.
            auth.code = code
            services.table.status = replace(services.table.status, claimed=False)
    if auth.code:
        raise HTTPException(409, "The claim can't be saved. Free some space on the table's disk.")
    return private_link(services, request, Role.HOST)
