from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

import pytest

from table.storage import hands, players
from table.storage.database import open_database
from tests.table.gambler import FRIDAY, WEEK_S
from tests.table.server.served import Served, serve


@dataclass
class Guest:
    folder: Path
    served: Served

    def __call__(self, path, **query):
        reply = self.served.ask("GET", f"api/history/{path}", None, params=query)
        return reply.content.decode() if path == "export" else reply.json()


@pytest.fixture
def history(tmp_path):
    """Serves nights of records, a week apart. Mo, Al and Jo are players 1 to 3, in those seats."""

    def of(*nights):
        with open_database(folder := Path(mkdtemp(dir=tmp_path))) as database, database:
            for seat, name in enumerate(["Mo", "Al", "Jo"], start=1):
                players.seat(database, seat, name)
            for week, night in enumerate(nights):
                for n, record in enumerate(night):
                    seats = tuple(seat._replace(player=seat.seat) for seat in record.seats)
                    number, at = hands.next_number(database), FRIDAY + week * WEEK_S + 60 * n
                    hands.add(database, replace(record, number=number, began_at=at, seats=seats))
        return Guest(folder, stack.enter_context(serve(folder)))

    with ExitStack() as stack:
        yield of
