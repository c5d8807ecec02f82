"""A bot at an address of this machine's, which answers as a test tells it to."""

import json
import socket
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace


def calling(request, _):
    return str(request["callAmount"]).encode()


@contextmanager
def web_bot(answer=calling):
    """`answer` gets the request and the handler. It returns the body, or writes its own reply."""
    bot = SimpleNamespace(requests=[], paths=[], released=Event())

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bot.paths.append(self.path)
            bot.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.bot = bot
            with suppress(ConnectionError):
                if (body := answer(bot.requests[-1], self)) is not None:
                    self.reply(200, body)

        def reply(self, status, body=b"", **headers):
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        bot.url = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield bot
        finally:
            bot.released.set()
            server.shutdown()


@contextmanager
def nobody_there():
    """The port is ours, and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/"


def silent(_, handler):
    handler.bot.released.wait()
