"""The demo's game, on the virtual clock."""

import asyncio
from contextlib import contextmanager

from table.secrecy import View
from tests.table.server.served import serve


@contextmanager
def playing(folder, **values):
    with serve(folder, demo=True, open_view=View.LIVE, **values) as table:
        table.table.on_save.append(lambda save: keep(table, save))
        table.hands, table.warnings = {}, set()
        table._tasks.append(table._loop.create_task(table.demo.deal()))
        table.ask("PUT", "api/sim/dealer", None, json={"self_dealing": True})
        yield table


def keep(table, save):
    table.hands |= {record.number: record for record, _ in save.finished}


def play_until(table, condition, most_s=600):
    for _ in range(most_s * 5):
        if condition():
            return
        table.wait(0.2)
        table.run(asyncio.sleep(0))
        table.warnings |= {*table.table.snapshot(View.ROOM).warnings}
    raise AssertionError(f"it never came: {list(table.table.reasons)[-10:]}")


def play_hands(table, count):
    wanted = len(table.hands) + count
    play_until(table, lambda: len(table.hands) >= wanted, most_s=200 * count)
    return list(table.hands.values())[-count:]
