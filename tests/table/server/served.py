"""The whole app in one process, with no socket, on the virtual clock. Every run is the same."""

import asyncio
import itertools
import json
from contextlib import contextmanager
from random import Random

import httpx

from hwsim import VirtualClock
from table import settings
from table.commands import Command
from table.secrecy import View
from table.server import app
from table.server.auth import Auth
from table.server.demo import DemoTable
from table.server.persistence import Persistence
from table.server.services import Services
from table.server.sockets import Broadcaster
from table.server.wall_clock import WallClock
from table.server.worker import Worker, reply_to
from table.sim import decks, script
from table.sim.no_bus import ReadersWithoutBus
from table.storage import link_keys
from table.storage.database import open_database
from table.table import Table

ADDRESS = "http://192.0.2.1:8080/"
NEXT_DEAL = "lift all\nwait 1\nplace seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 1.2\n"


@contextmanager
def serve(folder, enrolled=True, demo=False, machine=None, open_view=View.ROOM, **values):
    with asyncio.Runner() as runner:
        served = Served(runner, folder, settings.check(values), enrolled, demo, machine, open_view)
        try:
            yield served
        finally:
            for viewer in served.viewers:  # a stalled one would never let the loop close
                viewer.reading.set()
        served.stop()


class PromptPersistence(Persistence):
    """Does each job at once. While a thread did it, the virtual clock would run on."""

    async def write(self, job):
        result = self._write(job)
        await asyncio.sleep(0)  # for the table to be told
        return result

    async def read(self, job):
        return self._read(job)


class PromptWorker(Worker):
    """Has no process of its own, which would take a second to start for each table."""

    async def _exchange(self, job):
        *pieces, refusal = reply_to(job)
        return refusal or b"".join(pieces)


class Served:
    waits_for_bots = True  # The clock stands still while one thinks, on its thread.

    def __init__(self, runner, folder, ours, enrolled, demo, machine=None, open_view=View.ROOM):
        self.run, self.clock = runner.run, VirtualClock()
        self.readers = ReadersWithoutBus(ours, self.clock)
        with open_database(folder) as database:
            if machine:
                machine.clock = self.clock
            wall = machine and WallClock(machine, database)
            now = wall.now if wall else lambda: 1e9 + self.clock.monotonic()
            self.table = Table(ours, self.readers.favour, now)
            if enrolled:
                decks.stock_demo(database) if demo else decks.enrol(database)
            persistence = PromptPersistence(folder, database, self.table, wall)
            keys = {role: link_keys.key(database, role) for role in link_keys.Role}
            screen_key = link_keys.key(database, link_keys.SCREEN)
            self.auth = Auth(open_view, keys, link_keys.code(database), screen_key)
        self.services = Services(
            self.table, persistence, self.auth, ADDRESS, folder / "table.toml", self.clock.monotonic
        )
        self.services.rewiring.on_change.append(self._rewire)
        demo = DemoTable(self.services, self._make, Random(1), self_dealing=False) if demo else None
        self.demo = demo
        self.broadcaster, self.worker = Broadcaster(self.services, demo), PromptWorker()
        # Pings go by the real clock, and would come into any test that is slow.
        self.broadcaster._server.eio.ping_interval, self.viewers = 1e6, []
        self.app = app.create(self.services, self.broadcaster, self.worker, demo)
        self._loop, self._visitors = runner.get_loop(), itertools.count(1)
        self._tasks = [
            self._loop.create_task(each.run()) for each in (self.services, self.broadcaster)
        ]
        self.wait(0.5)

    def stop(self):
        self.saved()
        assert not any(task.done() for task in self._tasks), self._tasks

    def ask(self, method, path, role="host", address=None, headers=None, **options):
        """Each request is from a new address unless it says, so that no rate limit comes in."""
        key = self.auth.keys.get(role, role)
        headers = ({"Authorization": f"Bearer {key}"} if role else {}) | (headers or {})
        transport = httpx.ASGITransport(self.app, client=(address or self._new_address(), 1))
        client = httpx.AsyncClient(transport=transport, base_url=ADDRESS)
        reply = self.run(client.request(method, path, headers=headers, **options))
        self.run(_let_others_run())
        return reply

    def state(self, role=None):
        return self.ask("GET", "api/state", role).json()

    def console(self):
        return self.ask("GET", "api/host").json()

    def viewer(self, role=None, address=None, headers=None, **auth):
        auth |= {"key": self.auth.keys.get(role, role)} if role else {}
        viewer = Socket(self, address or self._new_address(), headers or {})
        viewer.say("40" + (json.dumps(auth) if auth else ""))
        self.viewers.append(viewer)
        return viewer

    def play(self, text):
        for _, step in script.parse(
            text, self.table.settings, self.table.state.accounts.worth
        ).steps:
            if isinstance(step, script.Wait):
                self.wait(step.seconds)
            elif isinstance(step, Command):
                self.ask(
                    "POST",
                    "api/host",
                    json={"command": step.said(self.table.state.accounts.worth_in_play)},
                ).raise_for_status()
            else:
                self.readers.make(step)

    def wait(self, seconds):
        async def read_until(then):
            while self.clock.monotonic() < then:
                self.services.read(next(self.readers))
                while self.services.bot_runner.asking and self.waits_for_bots:
                    await asyncio.sleep(0.001)
                if self.broadcaster._changed.is_set() or self.services.enrolment._laid.qsize():
                    await _let_others_run()

        self.run(read_until(self.clock.monotonic() + seconds))

    def until(self, condition):
        """For what another thread does. The table's clock stands still meanwhile."""

        async def look():
            async with asyncio.timeout(60):
                while not condition():
                    await asyncio.sleep(0.001)
            await _let_others_run()

        self.run(look())

    def saved(self):
        persistence = self.services.persistence
        self.until(lambda: not persistence._backlog.pending)

    def _rewire(self, ours):
        self.readers = ReadersWithoutBus(ours, self.clock)

    def _make(self, moves):
        for move in moves:
            self.readers.make(move)

    def _new_address(self):
        return "10.0.{}.{}".format(*divmod(next(self._visitors), 256))


class Socket:
    """A viewer's end of a WebSocket, which keeps every frame."""

    def __init__(self, served, address, headers):
        self.frames, self.closed, self.reading = [], False, asyncio.Event()
        self.reading.set()
        self._run, self._said = served.run, asyncio.Queue()
        upgrade = {"connection": "upgrade", "upgrade": "websocket"}
        headers = {"host": httpx.URL(ADDRESS).netloc.decode(), **upgrade, **headers}
        scope = {
            "type": "websocket",
            "path": "/socket.io/",
            "query_string": b"EIO=4&transport=websocket",
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "client": (address, 1),
        }
        self._said.put_nowait({"type": "websocket.connect"})
        self.task = served._loop.create_task(served.app(scope, self._said.get, self._hear))

    def say(self, text):
        self._send({"type": "websocket.receive", "text": text})

    def leave(self):
        self._send({"type": "websocket.disconnect", "code": 1000})

    def events(self, name="state"):
        events = (json.loads(frame[2:]) for frame in self.frames if frame.startswith("42"))
        return [body for event, body in events if event == name]

    def _send(self, message):
        self._said.put_nowait(message)
        self._run(_let_others_run())

    async def _hear(self, message):
        await self.reading.wait()
        self.closed |= message["type"] == "websocket.close"
        if message["type"] == "websocket.send":
            self.frames.append(message["text"])


async def _let_others_run():
    """Until they all wait for something."""
    await asyncio.sleep(0)
    while asyncio.get_running_loop()._ready:
        await asyncio.sleep(0)
