"""Follows a table, and prints a line whenever the hand changes.

pip install "python-socketio[client]"
python follow.py http://127.0.0.1:8080/
python follow.py 'http://poker.local:8080/#key=KEY'    # a link from "pokertable links"

For an https link, set REQUESTS_CA_BUNDLE to a copy of the table's certificate, as docs/security.md
describes.
"""

import sys
from typing import Any

import socketio

address, _, key = sys.argv[1].partition("#key=")
client = socketio.Client()
last = ""


def describe(seat: dict[str, Any]) -> str:
    odds = [] if seat["equity"] is None else [f"{seat['equity']:.0%}"]
    return " ".join([seat["name"], *seat["cards"], *odds])


def show(state: dict[str, Any]) -> None:
    global last
    street = " ".join([state["street"], *state["board"]])
    seats = ", ".join(describe(seat) for seat in state["seats"] if seat["status"] == "live")
    if (line := f"Hand {state['hand']}, {street}: {seats}") != last:
        print(last := line)


client.on("state", show)
client.on("connect_error", lambda why: print(why, file=sys.stderr))
try:
    client.connect(address, auth={"key": key} if key else None)
except socketio.exceptions.ConnectionError:
    sys.exit(f"Could not follow {address}")
client.wait()
