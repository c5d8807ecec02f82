"""Limits on connections. uvicorn's own has one count for all, which one guest could use up."""

import asyncio
import json
import socket

from uvicorn.protocols.http.h11_impl import H11Protocol

from table.server import limits

_UNSENT_BYTES = 16 << 10  # Past this a viewer has stalled. The default is megabytes.
_BUSY = json.dumps({"detail": "Too many connections. Close some, and try again."})


class Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if not self.client:  # It has gone already.
            transport.abort()
            return
        peers = [getattr(other, "client", None) for other in self.connections]
        theirs = sum(peer[0] == self.client[0] for peer in peers if peer)
        if theirs > limits.CONNECTIONS or len(self.connections) > limits.ALL_CONNECTIONS:
            transport.write(
                "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(_BUSY)}\r\nConnection: close\r\n\r\n{_BUSY}".encode()
            )
            transport.close()
            return
        transport.set_write_buffer_limits(_UNSENT_BYTES)
        wire = transport.get_extra_info("socket")
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNSENT_BYTES)
        # asyncio leaves this off on a socket from `create_server`, which holds replies up 40 ms.
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.loop.call_later(limits.FIRST_REQUEST_S, self._close_if_silent)

    def _close_if_silent(self) -> None:
        if self.scope is None:
            self.transport.close()
