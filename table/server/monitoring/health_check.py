"""How the table is, for /healthz and `systemctl status`. It tells no more than the room view."""

from functools import partial
from typing import Literal

from table.secrecy import View
from table.server.monitoring.sweeps import SweepMonitor
from table.server.scanner_process import STALL_S
from table.table import Table
from table.views import Shape


class HealthCheck(Shape):
    status: Literal["ok", "degraded", "starting", "stalled"]
    problems: list[str]
    saving: bool
    """Whether hands are being stored."""

    @property
    def working(self) -> bool:
        return self.status in ("ok", "degraded")

    def __str__(self) -> str:
        return f"{self.status}: {' '.join(self.problems) or 'Every reader answers.'}"


def of(table: Table, sweeps: SweepMonitor) -> HealthCheck:
    room, quiet_s = table.snapshot(View.ROOM), sweeps.since_sweep_s()
    found = partial(HealthCheck, saving=not table.status.storage_problem)
    if quiet_s is not None and quiet_s > STALL_S[table.settings.readers.driver]:
        return found(status="stalled", problems=["The readers are not being polled."])
    if quiet_s is None or room.warming_up:
        return found(status="starting", problems=["The readers or the odds are warming up."])
    faulty = ", ".join(reader.spot for reader in room.readers if not reader.ok)
    problems = [f"No answer from {faulty}."] if faulty else []
    problems += filter(None, [table.status.storage_problem])
    return found(status="degraded" if problems else "ok", problems=problems)
