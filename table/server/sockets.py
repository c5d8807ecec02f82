"""Pushes each view's snapshot over Socket.IO, on connecting and on every change."""

import asyncio
from typing import Any

import engineio
import socketio

from table.server.door import WRONG_KEY, Door
from table.table import Table
from table.views import View

MAX_MESSAGE_BYTES = 4096  # a viewer has nothing to send but its key


class Broadcaster:
    def __init__(self, table: Table, door: Door) -> None:
        self._table = table
        self._door = door
        self._changed = asyncio.Event()
        table.on_change = self._changed.set
        self.server = socketio.AsyncServer(
            async_mode="asgi", max_http_buffer_size=MAX_MESSAGE_BYTES
        )
        self.server.on("connect", self._connect)

    async def run(self) -> None:
        sent: dict[View, int] = {}
        while await self._changed.wait():
            self._changed.clear()
            for view in View:
                snapshot = self._table.snapshot(view)
                if snapshot.seq != sent.get(view):
                    sent[view] = snapshot.seq
                    await self.server.emit("state", snapshot.model_dump(mode="json"), to=view)

    async def end_long_polls(self) -> None:
        """They would hold up a stop. Unlike a disconnect, this leaves viewers trying to return."""
        for connection in list(self.server.eio.sockets.values()):
            await connection.send(engineio.packet.Packet(engineio.packet.NOOP))

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        view = self._door.admit(auth.get("key") if isinstance(auth, dict) else auth)
        if view is None:
            raise socketio.exceptions.ConnectionRefusedError(WRONG_KEY)
        await self.server.enter_room(sid, view)
        await self.server.emit("state", self._table.snapshot(view).model_dump(mode="json"), to=sid)
