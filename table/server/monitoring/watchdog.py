"""Our side of systemd's notify socket. Without one, this does nothing."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress

_BEATS = 20  # This many fit in the watchdog's time.
_USUAL_USEC = 60_000_000


async def run(swept: asyncio.Event, health: Callable[[], object]) -> None:
    """The watchdog is fed only if there has been a sweep since the last beat."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    beat_s = int(os.getenv("WATCHDOG_USEC", _USUAL_USEC)) / 1e6 / _BEATS
    try:
        await swept.wait()
        _send(address, "READY=1")
        while True:
            _send(address, f"STATUS={health()}", "WATCHDOG=1" if swept.is_set() else "")
            swept.clear()
            await asyncio.sleep(beat_s)
    finally:
        _send(address, "STOPPING=1")


def _send(address: str, *news: str) -> None:
    # If systemd is too busy to listen, the table must not wait for it.
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        path = f"\0{address[1:]}" if address.startswith("@") else address
        line.sendto("\n".join(filter(None, news)).encode(), socket.MSG_DONTWAIT, path)
