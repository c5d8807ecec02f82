"""Runs the server until it is told to stop."""

import asyncio
import signal
import socket
import threading
from contextlib import suppress

import socketio
import uvicorn

from table.server import api, host
from table.server.demo import DemoTable
from table.server.door import Door
from table.server.keeper import Keeper
from table.server.scanner_process import ScannerProcess
from table.server.sockets import MAX_MESSAGE_BYTES, Broadcaster
from table.table import Table
from table.views import odds

_GRACE_S = 1  # for requests under way at a stop


def run(
    table: Table,
    scanner: ScannerProcess,
    keeper: Keeper,
    door: Door,
    listener: socket.socket,
    demo: DemoTable | None = None,
) -> None:
    broadcaster = Broadcaster(table, door)
    table.set_warming_up(True)

    async def start_play() -> None:
        await _warm_up()
        table.set_warming_up(False)
        if demo:
            await demo.deal()

    app = api.create(table, door, [host.routes(table, door), *([demo.routes()] if demo else [])])
    config = uvicorn.Config(
        socketio.ASGIApp(broadcaster.server, app),
        lifespan="off",
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=_GRACE_S,
    )

    async def serve() -> None:
        # If one of these fails the daemon ends, which is better than a screen of stale odds.
        async with asyncio.TaskGroup() as group:
            work = (keeper.run(), scanner.feed(table.read), broadcaster.run(), start_play())
            tasks = [group.create_task(job) for job in work]
            await _Server(config, broadcaster).serve([listener])
            for task in tasks:
                task.cancel()

    # uvicorn raises the signal again once it has stopped. Left to itself that would end the
    # process at once, and our callers would never free the readers or their folder.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    asyncio.run(serve())


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, broadcaster: Broadcaster) -> None:
        super().__init__(config)
        self._broadcaster = broadcaster

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._broadcaster.end_long_polls()
        await super().shutdown(sockets)


async def _warm_up() -> None:
    """On a daemon thread, so that the page is up meanwhile and a stop need not wait for it."""
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def compile_engine() -> None:
        try:
            odds.warm_up()
        finally:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(done.set)

    threading.Thread(target=compile_engine, daemon=True).start()
    await done.wait()
