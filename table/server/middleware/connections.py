"""Accepts connections, within limits, and tells HTTPS from HTTP so that one port serves both.

uvicorn's own limit has one count for all, which one guest could use up.
"""

import asyncio
import json
import socket
import ssl
from asyncio import sslproto
from collections.abc import Callable, Collection
from contextlib import suppress
from weakref import WeakSet

from uvicorn.protocols.http.h11_impl import H11Protocol

from table.server import limits

_UNSENT_BYTES = 16 << 10  # Past this a viewer has stalled. The default is megabytes.
_TLS_HANDSHAKE = b"\x16"  # No HTTP request starts with this.
_RETRY_S = 0.1
_DETAIL = json.dumps({"detail": "Too many connections. Close some, and try again."})
_BUSY = (
    "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(_DETAIL)}\r\nConnection: close\r\n\r\n{_DETAIL}"
).encode()

# asyncio would set 256 kB aside for each TLS connection, and a small Pi can't spare that.
sslproto.SSLProtocol.max_size = 16 << 10


class Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if not self.client:  # It has gone already.
            transport.abort()
            return
        transport.set_write_buffer_limits(_UNSENT_BYTES)
        self.loop.call_later(limits.FIRST_REQUEST_S, self._close_if_silent)

    def _close_if_silent(self) -> None:
        if self.scope is None:
            self.transport.abort()


class Acceptor:
    def __init__(
        self,
        new_connection: Callable[[], Connection],
        connections: Collection[object],
        tls: ssl.SSLContext | None,
        only_tls: bool,
    ) -> None:
        """`connections` are those that uvicorn is serving."""
        self._new_connection, self._connections = new_connection, connections
        self._tls, self._only_tls = tls, only_tls
        self._starting: dict[asyncio.Task[None], str] = {}  # The value is the visitor's address.
        self._wires: WeakSet[socket.socket] = WeakSet()

    async def run(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        listener.listen(limits.ALL_CONNECTIONS)
        while True:
            try:
                wire, (address, *_) = await asyncio.get_running_loop().sock_accept(listener)
            except OSError:  # The process may have run out of files for a moment.
                await asyncio.sleep(_RETRY_S)
                continue
            if self._has_room(address):
                self._starting[task := asyncio.create_task(self._start(wire))] = address
                task.add_done_callback(self._starting.pop)
            else:
                with wire, suppress(OSError):
                    wire.send(_BUSY)
            await asyncio.sleep(0)  # Otherwise a flood would hold up the table.

    def hang_up(self) -> None:
        """Ends connections that have stalled, or that wait for a browser to end its side of TLS."""
        for wire in self._wires:
            with suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)

    def _has_room(self, address: str) -> bool:
        peers = (getattr(connection, "client", None) for connection in self._connections)
        addresses = [*self._starting.values(), *(peer[0] for peer in peers if peer)]
        theirs = addresses.count(address)
        return theirs < limits.CONNECTIONS and len(addresses) < limits.ALL_CONNECTIONS

    async def _start(self, wire: socket.socket) -> None:
        # It may stay silent, or leave because its browser has yet to accept the certificate.
        with wire, suppress(OSError):
            wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNSENT_BYTES)
            # asyncio leaves this off on a socket from `create_server`, which holds replies 40 ms.
            wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            secure = await _first_byte(wire) == _TLS_HANDSHAKE or self._only_tls
            tls = self._tls if secure else None
            self._wires.add(handed := socket.socket(fileno=wire.detach()))  # asyncio closes this.
            await asyncio.get_running_loop().connect_accepted_socket(
                self._new_connection,
                handed,
                ssl=tls,
                ssl_handshake_timeout=limits.FIRST_REQUEST_S if tls else None,
            )


async def _first_byte(wire: socket.socket) -> bytes:
    """Leaves it to be read again."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(wire, readable.set)
    try:
        await asyncio.wait_for(readable.wait(), limits.FIRST_REQUEST_S)
    finally:
        loop.remove_reader(wire)
    return wire.recv(1, socket.MSG_PEEK)
