"""Closed by default: a route needs the host's key, unless it is given `openapi_extra=OPEN`.

This is middleware, since a dependency would miss mounts, and run only once the body had been read.
"""

from typing import Any

from fastapi.routing import iter_route_contexts
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from table.server.middleware.refusal import refuse
from table.storage.link_keys import Role

# This is how OpenAPI says that the key is optional.
OPEN: dict[str, Any] = {"security": [{}, {"key": []}]}


class ClosedByDefault:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["role"] is Role.HOST or not _is_closed(scope):
            await self._app(scope, receive, send)
        else:
            detail = "This needs the host's key. 'pokertable links' on the table prints it."
            await refuse(scope, receive, send, 403 if scope["role"] else 401, detail)


def _is_closed(scope: Scope) -> bool:
    for route in iter_route_contexts(scope["app"].routes):
        if route.matches(scope)[0] is Match.FULL:
            return getattr(route, "openapi_extra", None) != OPEN
    return False  # There is no such route, as the router will say.
