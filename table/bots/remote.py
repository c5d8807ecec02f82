"""A bot at an address. Nothing that it does can keep the caller for more than five seconds."""

import asyncio
from contextlib import closing
from math import isnan

import httpx
from pydantic import TypeAdapter, ValidationError

from table.bots import protocol
from table.bots.asking import PATIENCE_S, SILENT, BotError
from table.bots.situation import Action, Situation, action_for

MOST_BYTES = 1000

_NUMBER = TypeAdapter(float)


class Remote:
    def __init__(self, address: str) -> None:
        url = httpx.URL(address)
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix("/bet") + "/bet")
        self._tls = httpx.create_ssl_context()  # It is slow to make.

    def __call__(self, now: Situation) -> Action:
        if now.game != "holdem" or now.second_board is not None:
            raise BotError("plays only hold'em with one board")
        try:
            chips = _NUMBER.validate_json(self._exchange(protocol.request_for(now)))
        except TimeoutError:
            raise BotError(SILENT) from None
        except httpx.ConnectError:
            raise BotError("could not be reached") from None
        except httpx.HTTPError:
            raise BotError("broke off its answer") from None
        except ValidationError:
            chips = float("nan")
        if isnan(chips):
            raise BotError("answered with something that is no number")
        return action_for(max(0, chips), now)

    def _exchange(self, request: object) -> bytes:
        """`asyncio.run` would wait for a name that is slow to be looked up."""
        with closing(asyncio.new_event_loop()) as loop:
            try:
                return loop.run_until_complete(self._post(request))
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())

    async def _post(self, request: object) -> bytes:
        """The time limit is on the whole exchange, as a reply could come a byte at a time."""
        # The side that closes first is left with a spent port, and a long match would run out.
        plain, body = {"Accept-Encoding": "identity", "Connection": "close"}, b""
        async with (
            asyncio.timeout(PATIENCE_S),
            # No proxy may see the bot's cards.
            httpx.AsyncClient(verify=self._tls, trust_env=False, timeout=None) as client,
            client.stream("POST", self._url, json=request, headers=plain) as reply,
        ):
            if reply.is_redirect:
                raise BotError("answered with a redirect, which is not followed")
            if not reply.is_success:
                raise BotError(f"answered with HTTP status {reply.status_code}")
            async for piece in reply.aiter_raw():
                if len(body := body + piece) > MOST_BYTES:
                    raise BotError(f"answered with more than {MOST_BYTES:,} bytes")
        return body
