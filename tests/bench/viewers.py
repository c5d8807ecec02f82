"""200 viewers, ten of them stalled: the table against a bare python-socketio broadcast.

The table follows a sloppy six-seat night, hurried to 20 changes a second. Its time runs from the
reading that made the change, so it includes the odds. The bare server is handed the same snapshots
ready made. The viewers are WebSockets in another process, and all watch the live view.
"""

import asyncio
import json
import multiprocessing
import re
import socket
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import socketio
import uvicorn
from websockets.asyncio.client import connect

from hwsim import VirtualClock
from table.secrecy import View
from table.server import daemon
from table.server.auth import Auth
from table.server.persistence import Persistence
from table.server.services import Services
from table.sim import decks
from table.sim.no_bus import ReadersWithoutBus
from table.storage import link_keys
from table.storage.database import open_database
from table.table import Table
from table.views import odds
from tests.table.soak import Night

VIEWERS, STALLED = 200, 10
CHANGES, GAP_S = 1800, 0.05
STALL_S = 35  # and then it comes back to stall again, since a missed ping would soon drop it
BUFFER_BYTES = 4096  # or the kernel would hide a stall, by taking megabytes
TARGET_MS, FLAT_MB = 100, 2


class Change(NamedTuple):
    seq: int
    at: float
    mb: float
    queued: int  # the most packets that wait for any one viewer


def the_table(folder):
    """The server, its Engine.IO, and a generator that makes one change each time."""
    ours, dealer = Night(4).dealer()
    clock, snapshots = VirtualClock(), (folder / "snapshots").open("w", buffering=1)
    readers = ReadersWithoutBus(ours, clock)
    table = Table(ours, readers.favour)
    with open_database(folder) as database:
        decks.enrol(database)
        persistence = Persistence(folder, database, table)
        auth = Auth(View.LIVE, {role: link_keys.key(database, role) for role in link_keys.Role})
    services = Services(table, persistence, auth, "", folder / "table.toml")
    server = daemon.Server(services)
    odds.warm_up()

    async def changes():
        async with asyncio.TaskGroup() as group:
            group.create_task(services.run()), group.create_task(server.broadcaster.run())
            for hand in dealer.hands():
                start, cues = clock.monotonic(), sorted(hand.cues, key=lambda cue: cue.at)
                while (now := clock.monotonic() - start) < hand.seconds or cues:
                    while cues and cues[0].at <= now:
                        readers.make(cues.pop(0).move)
                    reading, seq = next(readers), table.snapshot(View.LIVE).seq
                    at = time.monotonic()
                    services.read(reading)
                    if (snapshot := table.snapshot(View.LIVE)).seq != seq:
                        print(snapshot.model_dump_json(), file=snapshots)
                        yield snapshot.seq, at

    return server, server.broadcaster._server.eio, changes()


def bare(folder):
    sio = socketio.AsyncServer(async_mode="asgi")
    config = uvicorn.Config(socketio.ASGIApp(sio), log_level="error", ws_per_message_deflate=False)

    async def changes():
        with (folder / "snapshots").open() as snapshots:
            for snapshot in map(json.loads, snapshots):
                at = time.monotonic()
                await sio.emit("state", snapshot)
                yield snapshot["seq"], at

    return uvicorn.Server(config), sio.eio, changes()


def serve(make, folder, listener, pipe):
    async def play():
        server, eio, changes = make(folder)
        serving = asyncio.create_task(server.serve([listener]))
        await asyncio.to_thread(pipe.recv)
        for _ in range(CHANGES):
            seq, at = await anext(changes)
            await asyncio.sleep(GAP_S)
            mb = int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000
            pipe.send(Change(seq, at, mb, max(s.queue.qsize() for s in eio.sockets.values())))
        await serving

    asyncio.run(play())


async def join(address):
    ours = socket.socket()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER_BYTES)
    ours.connect(address)
    url = "ws://{}:{}/socket.io/?EIO=4&transport=websocket".format(*address)
    viewer = await connect(url, sock=ours, open_timeout=120, ping_interval=None)
    await viewer.recv()
    await viewer.send("40")
    await viewer.recv()
    return viewer


async def watch(viewer, arrivals):
    async for frame in viewer:
        if frame == "2":
            await viewer.send("3")
        elif seq := re.search(r'"seq":(\d+)', frame):
            arrivals.append((int(seq[1]), time.monotonic()))


async def stall(viewer, address):
    while True:
        viewer.transport.pause_reading()
        await asyncio.sleep(STALL_S)
        viewer.transport.abort()
        viewer = await join(address)


async def visit(address, pipe):
    viewers, arrivals = [await join(address) for _ in range(VIEWERS)], []
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(stall(viewer, address)) for viewer in viewers[:STALLED]]
        tasks += [group.create_task(watch(viewer, arrivals)) for viewer in viewers[STALLED:]]
        pipe.send("go")
        changes = await asyncio.to_thread(lambda: [pipe.recv() for _ in range(CHANGES)])
        await asyncio.sleep(1)
        for task in tasks:
            task.cancel()
    return changes, arrivals


def measure(make, folder):
    ours, theirs = multiprocessing.Pipe()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # as the table does
        server = multiprocessing.Process(target=serve, args=(make, folder, listener, theirs))
        server.start()
        try:
            changes, arrivals = asyncio.run(visit(listener.getsockname(), ours))
        finally:
            server.kill()
    made = {change.seq: change.at for change in changes}
    ms = [(at - made[seq]) * 1000 for seq, at in arrivals if seq in made]
    return {
        "median, ms": statistics.median(ms),
        "95th percentile, ms": statistics.quantiles(ms, n=20)[-1],
        "slowest, ms": max(ms),
        "delivered, %": 100 * len(ms) / (CHANGES * (VIEWERS - STALLED)),
        "longest queue, packets": max(change.queued for change in changes),
        "memory, MB": changes[-1].mb,
        "growth in the second half, MB": changes[-1].mb - changes[CHANGES // 2].mb,
    }


def main():
    with TemporaryDirectory() as folder:
        ours, theirs = (measure(make, Path(folder)) for make in (the_table, bare))
    print(f"{f'{VIEWERS} viewers, {STALLED} stalled':32}{'table':>8}{'bare':>8}{'ratio':>7}")
    for what in ours:
        ratio = f"{ours[what] / theirs[what]:7.2f}" if what.endswith("ms") else ""
        print(f"{what:32}{ours[what]:8.1f}{theirs[what]:8.1f}{ratio}")
    if ours["95th percentile, ms"] > TARGET_MS or ours["growth in the second half, MB"] > FLAT_MB:
        sys.exit(f"The targets are {TARGET_MS} ms and {FLAT_MB} MB of growth.")


if __name__ == "__main__":
    main()
