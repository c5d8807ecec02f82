"""What table/server/sockets.py takes from python-socketio and python-engineio beyond their API."""

import asyncio

import httpx
import socketio
from engineio import packet

POLLING = "http://table.example/socket.io/?EIO=4&transport=polling"


def test_the_internals_are_as_the_broadcaster_expects():
    async def visit():
        server, heard, sids = socketio.AsyncServer(async_mode="asgi"), [], asyncio.Queue()
        transport = httpx.ASGITransport(socketio.ASGIApp(server), client=("192.0.2.7", 1))
        client, handle = httpx.AsyncClient(transport=transport), server.eio.handlers["message"]

        async def counted(session, data):
            heard.append((session, data))
            await handle(session, data)

        server.eio.on("message", counted)
        server.on("connect", lambda sid, environ: sids.put_nowait(sid))

        # A session has its address on record before it has sent anything.
        await client.get(POLLING)
        ((session, connection),) = server.eio.sockets.items()
        assert server.environ[session]["asgi.scope"]["client"] == ("192.0.2.7", 1)

        # Messages pass through a handler that can be wrapped.
        await client.post(url := f"{POLLING}&sid={session}", content="40")
        assert server.manager.eio_sid_from_sid(await sids.get(), "/") == session
        assert heard == [(session, "0")]
        await client.get(url)

        # A packet is encoded as it leaves the queue, and not as it joins it.
        await server.eio.send_packet(session, late := packet.Packet(packet.MESSAGE, "stale"))
        late.encode = lambda b64=False: "4latest"
        assert (await client.get(url)).text == "4latest"

        # A packet that does nothing ends a long poll, and leaves the session open.
        await connection.send(packet.Packet(packet.NOOP))
        assert ((await client.get(url)).text, connection.closed) == (str(packet.NOOP), False)

    asyncio.run(asyncio.wait_for(visit(), 10))
