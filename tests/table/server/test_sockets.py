"""What only a real socket can show: TLS, and the limits on connections and messages."""

import json
import socket
import ssl
from contextlib import ExitStack
from select import select

import httpx
import pytest
import trustme
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from table.server import certificate, daemon, limits, listener
from tests.forked import QuickDemo
from tests.in_process import refusal_here, run_here
from tests.support import HEADS_UP, has_odds, refusal

SOCKET_IO = "socket.io/?EIO=4&transport=websocket"


def test_with_a_certificate_the_table_serves_only_https(tmp_path):
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    ours = authority.issue_cert("127.0.0.1")
    ours.cert_chain_pems[0].write_to_path(certificate := tmp_path / "table.crt")
    ours.private_key_pem.write_to_path(key := tmp_path / "table.key")
    file = tmp_path / "table.toml"
    file.write_text(f'[server]\ntls_certificate = "{certificate}"\ntls_key = "{certificate}"')
    assert "matching pair of PEM files" in refusal("demo", "--data", tmp_path)

    file.write_text(f'[server]\ntls_certificate = "{certificate}"\ntls_key = "{key}"')
    with QuickDemo("--manual", "--data", tmp_path) as demo:
        assert httpx.get(f"{demo.url}api/state", verify=trust).json()["hand"] == 0
        with connect(f"ws{demo.url[4:]}{SOCKET_IO}", ssl=trust, origin=demo.url[:-1]) as viewer:
            viewer.send("40")
            assert next(frame for frame in viewer if frame.startswith('42["state"'))
        with pytest.raises(httpx.TransportError):
            httpx.get(demo.url.replace("https", "http"))
        assert "No hand is in play" in refusal_here("host", "reveal", "--data", tmp_path)
        assert run_here("links", "--data", tmp_path).stdout.count("https://127.0.0.1") == 4


def test_limits_on_connections_and_messages():
    with QuickDemo("--manual") as demo:
        with connect(f"ws{demo.url[4:]}{SOCKET_IO}") as viewer:
            viewer.send("4" * (limits.MESSAGE_BYTES + 1))
            with pytest.raises(ConnectionClosed, match="1009"):
                list(viewer)

        with ExitStack() as held:
            for _ in range(limits.CONNECTIONS + 1):
                last = held.enter_context(socket.create_connection(("127.0.0.1", demo.port)))
            assert b"503" in last.recv(1000)
            elsewhere = httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2"))
            assert elsewhere.get(f"{demo.url}api/state").is_success
        assert demo.stop() == ""


def test_a_reply_is_not_held_back_to_fill_a_packet(table):
    server = daemon.Server(table.services)
    with (
        listener.listen("127.0.0.1", 0) as door,
        socket.create_connection(door.getsockname()) as guest,
    ):
        guest.send(b"GET")
        serving = table._loop.create_task(server.serve([door]))
        table.until(lambda: server.server_state.connections)
        (connection,) = server.server_state.connections
        wire = connection.transport.get_extra_info("socket")
        assert wire.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        server.should_exit = True
        table.until(serving.done)


@pytest.mark.parametrize("sent", [b"", b"GET", b"\x16\x03"], ids=["nothing", "http", "tls"])
def test_a_connection_that_falls_silent_is_closed(table, tmp_path, monkeypatch, sent):
    monkeypatch.setattr(limits, "FIRST_REQUEST_S", 0.02)
    server = daemon.Server(table.services, None, certificate.provide(tmp_path, ["localhost"]))
    with (
        listener.listen("127.0.0.1", 0) as door,
        socket.create_connection(door.getsockname()) as guest,
    ):
        guest.send(sent)
        serving = table._loop.create_task(server.serve([door]))
        table.until(lambda: select([guest], [], [], 0)[0])
        assert guest.recv(1) == b""
        server.should_exit = True
        table.until(serving.done)


def test_a_link_that_is_replaced_from_the_terminal_drops_its_viewers(tmp_path):
    def key(*options):
        return json.loads(run_here("links", "--json", "--data", tmp_path, *options).stdout)["live"][
            "key"
        ]

    with QuickDemo("--manual", "--open-view", "room", "--data", tmp_path) as demo:
        with demo.viewer() as tv, demo.viewer({"key": (old := key())}) as insider:
            demo.sim(HEADS_UP)
            insider.until(has_odds)
            assert tv.until(lambda state: state["claimed"] and state["live_viewers"] == 1)
            new = key("--replace", "live")
            assert tv.until(lambda state: state["announcements"])["live_viewers"] == 0
        log = demo.stop()
    assert (old != new, old in log, new in log) == (True, False, False)
