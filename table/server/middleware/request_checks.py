"""What every request passes first, Socket.IO's too, which FastAPI's middleware would not see."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from table.server import limits
from table.server.auth import WRONG_KEY, Auth
from table.server.middleware.refusal import TOO_LARGE, refuse
from table.storage.link_keys import Role

BACKUP_PATH = "/api/host/backup"

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::[0-9]{1,5})?", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def address_of(scope: Scope) -> str:
    """It shares out the limits, and is never trusted."""
    return str(scope["client"][0]) if scope.get("client") else ""


def is_socket_io(scope: Scope) -> bool:
    return bool(f"{scope['path']}/".startswith("/socket.io/"))


def host_name(header: str) -> str | None:
    found = _HOST.fullmatch(header.lower())
    return found and (found[1] or found[2])


class RequestChecks:
    """Leaves the visitor's role in the scope: None for one with no key."""

    def __init__(self, app: ASGIApp, auth: Auth, names: Iterable[str]) -> None:
        self._app, self._auth = app, auth
        self._names = {name.lower() for name in names}
        self._requests = limits.Allowance(limits.REQUESTS)
        self._socket_traffic = limits.Allowance(limits.SOCKET_TRAFFIC)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        send, headers = _with_headers(send), Headers(scope=scope)
        key = _bearer(headers)
        scope["role"] = self._auth.role(key)
        most_bytes = scope["most_bytes"] = _most_bytes(scope)
        if refusal := self._refusal(scope, headers, most_bytes):
            await refuse(scope, receive, send, *refusal)
        elif key is not None and not scope["role"]:
            await self._auth.slow_down(address_of(scope))
            await refuse(scope, receive, send, 401, WRONG_KEY)
        elif scope["type"] == "websocket":
            await self._app(scope, self._metered(scope, receive), send)
        else:  # A body that is sent in chunks gives no length beforehand.
            await RequestBodyLimitMiddleware(self._app, most_bytes)(scope, receive, send)

    def _refusal(self, scope: Scope, headers: Headers, most_bytes: int) -> tuple[int, str] | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(host_name(host)):
            return 400, (
                "The table does not answer to that name. Use its IP address or its .local name, "
                "or add the name to server.names in its settings."
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return 403, "Pages from another site can't use the table. Open it at its own address."
        # A key has an allowance of its own, which a flood from the same address can't use up.
        allowance = self._socket_traffic if is_socket_io(scope) else self._requests
        if not allowance.allow((scope["role"], address_of(scope))):
            return 429, "Too many requests. Wait a second, and follow the table over Socket.IO."
        if int(headers.get("content-length", 0)) > most_bytes:
            return 413, TOO_LARGE.format(most_bytes)
        return None

    def _is_ours(self, name: str | None) -> bool:
        """Another site could point a name of its own at the table, but not an IP address."""
        try:
            return name in self._names or ip_address(name or "") is not None
        except ValueError:
            return False

    def _metered(self, scope: Scope, receive: Receive) -> Receive:
        async def metered() -> Message:
            message = await receive()
            flood = not self._socket_traffic.allow((scope["role"], address_of(scope)))
            return {"type": "websocket.disconnect", "code": 1008} if flood else message

        return metered


def _bearer(headers: Headers) -> str | None:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    # Other schemes are a proxy's business, such as a password in front of the table.
    return key.strip() if scheme.lower() == "bearer" else None


def _most_bytes(scope: Scope) -> int:
    if scope["role"] is Role.HOST and scope["path"] == BACKUP_PATH:
        return limits.BACKUP_BYTES
    return limits.MESSAGE_BYTES if is_socket_io(scope) else limits.BODY_BYTES


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            headers.setdefault("Cache-Control", "no-store")
        await send(message)

    return sending
