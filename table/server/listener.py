"""Takes the port before anything else starts, so that a busy one is reported in plain words."""

import errno
import socket
import ssl
from urllib.parse import urlsplit

from table.errors import UserError
from table.settings import ServerSection

_PRIVATE_DOMAINS = ("local", "lan", "home", "home.arpa", "internal")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # A host that can't be encoded is a TypeError.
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


def check_tls(server: ServerSection) -> bool:
    """Whether the settings name a certificate, with which the table serves only HTTPS."""
    if not (server.tls_certificate or server.tls_key):
        return False
    try:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(server.tls_certificate, server.tls_key or None, password="")
    except OSError as error:
        raise UserError(
            f"Can't use the certificate {server.tls_certificate!r} with the key "
            f"{server.tls_key!r}. Set server.tls_certificate and server.tls_key to the full paths "
            "of a matching pair of PEM files, with no password."
        ) from error
    return True


def url(host: str, port: int, tls: bool) -> str:
    """The address to give to people."""
    if host in ("0.0.0.0", "::", ""):
        host = _own_name()
    return f"{'https' if tls else 'http'}://{f'[{host}]' if ':' in host else host}:{port}/"


def names(server: ServerSection, address: str) -> set[str]:
    """What the table at this address is called, on a home network and by its settings."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    own = {"localhost", name, short, *(f"{short}.{end}" for end in _PRIVATE_DOMAINS)}
    return {*own, *server.names, urlsplit(address).hostname or ""}


def from_here(address: str) -> str:
    """The same, for a program on this machine, which may have no network to find the name on."""
    return address.replace(f"//{_own_name()}:", "//localhost:")


def _own_name() -> str:
    return socket.gethostname().partition(".")[0] + ".local"
