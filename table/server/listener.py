"""Takes the port before anything else starts, so that a busy one is reported in plain words."""

import errno
import socket

from table.errors import UserError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # a host that can't be encoded is a TypeError
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = f"Port {port} is busy. Stop what is using it, or choose another with --port."
        elif code == errno.EACCES:
            problem = f"Port {port} needs root. Choose one above 1023 with --port."
        else:
            problem = (
                f"Can't listen on {host!r}. Give --host one of this machine's own addresses, "
                "or 0.0.0.0 for all of them."
            )
        raise UserError(problem) from error


def url(host: str, port: int) -> str:
    """The address to give to people."""
    if host in ("0.0.0.0", "::", ""):
        host = _own_name()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def from_here(address: str) -> str:
    """The same, for a program on this machine, which may have no network to find the name on."""
    return address.replace(f"//{_own_name()}:", "//localhost:")


def _own_name() -> str:
    return socket.gethostname().partition(".")[0] + ".local"
