"""The one shape of an error."""

import json
from collections.abc import Mapping

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from table.views import Shape

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}

TOO_LARGE = "This request can have {:,} bytes at most. Send less."


class Refusal(Shape):
    detail: str
    """What is wrong, and what to do."""


def response(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII, since it may quote half a surrogate pair that a client sent.
    body = json.dumps({"detail": detail})
    return Response(body, status, headers or _HEADERS.get(status), "application/json")


async def refuse(scope: Scope, receive: Receive, send: Send, status: int, detail: str) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})  # Before it is accepted, this is a 403.
    else:
        await response(status, detail)(scope, receive, send)
