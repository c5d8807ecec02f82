"""Who plays, and where they sit tonight."""

from sqlite3 import Connection
from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str


def seated(database: Connection) -> dict[int, Player]:
    """By seat number."""
    rows = database.execute("SELECT seat, id, name FROM seating JOIN players ON id = player")
    return {seat: Player(*player) for seat, *player in rows}
