"""The HTTP side: the snapshot and the pages. Routes are async, to stay on the table's thread."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, Request, Response
from fastapi.staticfiles import StaticFiles

import web
from table.server.door import WRONG_KEY, Door
from table.table import Table
from table.views import Snapshot, View


async def bearer(authorization: Annotated[str | None, Header()] = None) -> str | None:
    scheme, _, key = (authorization or "").partition(" ")
    # Other schemes are a proxy's business, such as a password in front of the table.
    return key.strip() if scheme.lower() == "bearer" else None


async def _view(request: Request, key: Annotated[str | None, Depends(bearer)]) -> View:
    door: Door = request.app.state.door
    if (view := door.admit(key)) is None:
        raise HTTPException(401, WRONG_KEY, headers={"WWW-Authenticate": "Bearer"})
    return view


VisitorsView = Annotated[View, Depends(_view)]


def create(table: Table, door: Door, routers: list[APIRouter]) -> FastAPI:
    # FastAPI's own docs pages load from the internet, which a table may not have.
    api = FastAPI(title="smart-poker-table", docs_url=None, redoc_url=None)
    api.state.door = door

    @api.middleware("http")
    async def never_stale(
        request: Request, call_next: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await call_next(request)
        secret = request.url.path.startswith("/api/")
        response.headers["Cache-Control"] = "no-store" if secret else "no-cache"
        return response

    @api.get("/api/state")
    async def state(view: VisitorsView) -> Snapshot:
        return table.snapshot(view)

    for router in routers:
        api.include_router(router)
    api.mount("/api", APIRouter())  # or the pages would answer for it, with 405
    api.mount("/", StaticFiles(directory=web.STATIC, html=True))
    return api
