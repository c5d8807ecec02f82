"""Pushes the snapshots over Socket.IO, with more for the host, a dealer, a phone and the demo.

The public API can neither limit a viewer's queue nor count its messages, so this uses internals of
python-socketio and python-engineio, whose versions pyproject.toml bounds.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qs

import engineio
import socketio
from starlette.types import ASGIApp, Receive, Scope, Send

from table.secrecy import Phone, View
from table.server import console, dealer, limits, player
from table.server.auth import WRONG_KEY, Holder
from table.server.demo import DemoTable
from table.server.middleware.refusal import refuse
from table.server.middleware.request_checks import address_of, is_socket_io
from table.server.services import Services
from table.storage.link_keys import Role
from table.views import Shape, Snapshot

# A page takes a few missed pings for a lost connection. A slow viewer is given far longer.
_PING_S, _PONG_S = 3, 42

# Engine.IO logs a traceback for each bad packet, with which a guest could fill the disk.
_SILENT = logging.Logger("engineio", logging.CRITICAL)


class _Feed(NamedTuple):
    event: str
    of: View | Phone | None = None


_ROOM, _CONSOLE, _FELT = _Feed("state", View.ROOM), _Feed("console"), _Feed("felt")
_DEALER = _Feed("dealer")


@dataclass
class _Viewer:
    session: str  # This is Engine.IO's.
    role: Holder | None
    only_the_room: bool
    wants_the_felt: bool
    feeds: tuple[_Feed, ...] = ()
    sent: dict[_Feed, str] = field(default_factory=dict)
    queued: set[_Feed] = field(default_factory=set)


class _Latest(engineio.packet.Packet):  # type: ignore[misc]
    """Holds a place in a viewer's queue, and is filled in only as it leaves.

    `emit` would queue every snapshot for a stalled viewer, without limit.
    """

    def __init__(self, viewer: _Viewer, feed: _Feed, latest: dict[_Feed, str]) -> None:
        super().__init__(engineio.packet.MESSAGE, "")
        self._viewer, self._feed, self._latest = viewer, feed, latest

    def encode(self, b64: bool = False) -> str:
        viewer, feed = self._viewer, self._feed
        if feed not in viewer.feeds or feed not in self._latest:  # It was dropped meanwhile.
            return str(engineio.packet.NOOP)
        viewer.queued.discard(feed)
        viewer.sent[feed] = self._latest[feed]
        return viewer.sent[feed]


class Broadcaster:
    def __init__(self, services: Services, demo: DemoTable | None = None) -> None:
        self._services, self._demo = services, demo
        self._viewers: dict[str, _Viewer] = {}
        self._dropped: list[str] = []
        self._latest: dict[_Feed, str] = {}  # Each feed is encoded once for all its viewers.
        self._seqs: dict[_Feed, int] = {}
        self._changed = asyncio.Event()
        services.table.on_change = self._changed.set
        services.auth.on_replace.append(self._drop)
        services.auth.on_end.append(self._drop)
        services.auth.on_open_view = self._follow_the_open_view
        for view in View:
            services.metrics.viewers.labels(view).set_function(partial(self._watching, view))
        self._server = socketio.AsyncServer(
            async_mode="asgi",
            ping_interval=_PING_S,
            ping_timeout=_PONG_S,
            max_http_buffer_size=limits.MESSAGE_BYTES,
            cors_allowed_origins=[],  # RequestChecks does this, as Engine.IO can't tell TLS is on.
            engineio_logger=_SILENT,
        )
        self._handle_message = self._server.eio.handlers["message"]
        self._server.eio.on("message", self._message)
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)

    def around(self, api: ASGIApp) -> ASGIApp:
        sockets = socketio.ASGIApp(self._server)

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            if is_socket_io(scope) and self._has_no_room(scope):
                await refuse(scope, receive, send, 503, "Too many viewers. Close some pages.")
            elif is_socket_io(scope):
                with suppress(ValueError):  # A frame that is not Engine.IO's ends its connection.
                    await sockets(scope, receive, send)
            else:
                await api(scope, receive, send)

        return app

    async def run(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            while self._dropped:
                sid = self._dropped.pop()
                await self._server.disconnect(sid)
            viewers = list(self._viewers.values())
            # With no live viewer no odds are counted, so not even their time tells of a card.
            wanted = {_ROOM, *(feed for viewer in viewers for feed in viewer.feeds)}
            for feed in self._latest.keys() - wanted:
                del self._latest[feed]
                self._seqs.pop(feed, None)
            for feed in wanted:
                self._refresh(feed)
            for viewer in viewers:
                await self._offer(viewer)
            self._services.sweeps.shown()

    async def end_long_polls(self) -> None:
        """They would hold up a stop. Unlike a disconnect, this leaves viewers trying to return."""
        for connection in list(self._server.eio.sockets.values()):
            await connection.send(engineio.packet.Packet(engineio.packet.NOOP))

    def _refresh(self, feed: _Feed) -> None:
        event, shape = feed.event, self._contents(feed)
        if isinstance(shape, Snapshot):  # A clock that has only run on is not pushed again.
            if self._seqs.get(feed) == shape.seq:
                return
            self._seqs[feed] = shape.seq
        kinds = f"{engineio.packet.MESSAGE}{socketio.packet.EVENT}"
        if (packet := f'{kinds}["{event}",{shape.model_dump_json()}]') != self._latest.get(feed):
            self._latest[feed] = packet

    def _contents(self, feed: _Feed) -> Shape:
        if feed.of and feed.event == "state":
            return self._services.table.snapshot(feed.of)
        if isinstance(feed.of, Phone):
            return player.of(self._services, feed.of)
        if feed == _DEALER:
            return dealer.desk(self._services.table.state)
        return self._demo.felt() if self._demo and feed == _FELT else console.of(self._services)

    async def _offer(self, viewer: _Viewer) -> None:
        for feed in viewer.feeds:
            if feed not in viewer.queued and viewer.sent.get(feed) is not self._latest.get(feed):
                viewer.queued.add(feed)
                packet = _Latest(viewer, feed, self._latest)
                await self._server.eio.send_packet(viewer.session, packet)

    def _has_no_room(self, scope: Scope) -> bool:
        if "sid" in parse_qs(scope["query_string"].decode("latin-1")):
            return False
        addresses = [address_of(each["asgi.scope"]) for each in self._server.environ.values()]
        theirs = addresses.count(address_of(scope))
        return theirs >= limits.VIEWERS or len(addresses) >= limits.ALL_VIEWERS

    async def _message(self, session: str, data: object) -> None:
        environ = self._server.environ[session]
        environ["messages"] = environ.get("messages", 0) + 1
        if environ["messages"] <= limits.MESSAGES:
            await self._handle_message(session, data)

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        asked = auth if isinstance(auth, dict) else {"key": auth}
        auth, key = self._services.auth, asked.get("key")
        if not (role := auth.role(key)) and key is not None:
            await auth.slow_down(address_of(environ["asgi.scope"]))
            raise socketio.exceptions.ConnectionRefusedError(WRONG_KEY)
        session = self._server.manager.eio_sid_from_sid(sid, "/")
        viewer = _Viewer(session, role, asked.get("view") == View.ROOM, asked.get("felt") is True)
        self._viewers[sid] = viewer
        self._subscribe(viewer)
        self._count()

    def _subscribe(self, viewer: _Viewer) -> None:
        role = viewer.role
        # Never from live to delayed: a new live link must not open the hands that wait to air.
        view = View.ROOM if viewer.only_the_room else self._services.auth.view(role)
        feeds: tuple[_Feed, ...] = (_Feed("state", view),)
        if isinstance(role, Phone) and not viewer.only_the_room:
            feeds = _Feed("player", role), _Feed("state", role)  # A page waits for the second.
        if role is Role.HOST:
            feeds += (_CONSOLE,)
        if role is Role.DEALER:
            feeds = _DEALER, *feeds  # A page waits for the second.
        if self._demo and view is View.LIVE and viewer.wants_the_felt:
            feeds += (_FELT,)
        viewer.feeds, viewer.sent, viewer.queued = feeds, {}, set()
        for feed in feeds:
            self._seqs.pop(feed, None)  # The newcomer needs the time as it is now.

    def _follow_the_open_view(self) -> None:
        for viewer in self._viewers.values():
            if not viewer.role:
                self._subscribe(viewer)
        self._count()

    def _disconnect(self, sid: str, reason: object = None) -> None:
        if viewer := self._viewers.pop(sid, None):
            viewer.feeds = ()
            self._count()

    def _drop(self, role: Holder) -> None:
        for sid in [sid for sid, viewer in self._viewers.items() if viewer.role == role]:
            self._dropped.append(sid)
            self._disconnect(sid)

    def _count(self) -> None:
        for view in (View.LIVE, View.DELAYED):
            self._services.table.set_viewers(view, self._watching(view))

    def _watching(self, view: View) -> int:
        return sum(_Feed("state", view) in viewer.feeds for viewer in self._viewers.values())
