"""Offers a bot over the protocol."""

import logging
from importlib.metadata import version

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from table.bots import protocol
from table.bots.asking import ask
from table.bots.situation import Bot, chips_for
from table.bots.yardsticks import caller

log = logging.getLogger(__name__)

MOST_BYTES = 64_000


def create(name: str, bot: Bot) -> Starlette:
    async def about(_: Request) -> PlainTextResponse:
        return PlainTextResponse(f"{name} {version('smart-poker-table')}")

    async def bet(request: Request) -> PlainTextResponse:
        body = b""
        async for piece in request.stream():
            if len(body := body + piece) > MOST_BYTES:
                return PlainTextResponse(f"Send {MOST_BYTES:,} bytes at most.", 413)
        try:
            asked = protocol.Request.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "the request"
            return PlainTextResponse(f"Can't read {where}. {first['msg']}.", 400)
        now = protocol.situation_in(asked)
        # The engine gives the big blind a turn even when everyone else has folded.
        action, fault = ask(bot if now.rivals else caller, now)
        if fault:
            log.warning("%s %s.", name, fault)
            return PlainTextResponse(f"The bot {fault}.", 500)
        # The amounts were rounded, and less than the call would be taken for a fold.
        chips = asked.call_amount if action.verb in ("check", "call") else chips_for(action, now)
        return PlainTextResponse(f"{chips:.17g}")

    routes = Route("/", about), Route("/version", about), Route("/bet", bet, methods=["POST"])
    return Starlette(routes=routes)
