"""The table's IP address on its network, which the kernel tells with no packet sent."""

import fcntl
import socket
import struct
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

# Listing the interfaces would take a netlink socket, which the unit's sandbox forbids.
_ROUTES = Path("/proc/net/route")
_SIOCGIFADDR = 0x8915
_REQUEST = struct.Struct("16s4x4s16x")  # An ifreq has the interface's name, and then its address.


def by_number(url: str) -> str | None:
    """The same URL with the address for a .local name. It is looked up anew, as it may change."""
    parts = urlsplit(url)
    if not ((parts.hostname or "").endswith(".local") and (number := address())):
        return None
    return parts._replace(netloc=f"{number}:{parts.port}" if parts.port else number).geturl()


def address() -> str | None:
    for interface in _interfaces():
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unbound:
            reply = fcntl.ioctl(unbound, _SIOCGIFADDR, _REQUEST.pack(interface.encode(), b""))
            return socket.inet_ntoa(_REQUEST.unpack(reply)[1])
    return None


def _interfaces() -> list[str]:
    """Those with a route, and first the one that leads to the router."""
    try:
        routes = [line.split() for line in _ROUTES.read_text().splitlines()[1:]]
    except OSError:
        return []
    ranked = (
        (int(gateway, 16) == 0, int(metric), name)
        for name, _, gateway, _, _, _, metric, *_ in routes
    )
    return [name for *_, name in sorted(ranked)]
