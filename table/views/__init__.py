"""What the screens are told."""

from table.views.delay import Delay
from table.views.snapshot import Demo, Shape, Snapshot
from table.views.visibility import Facts, snapshot

__all__ = ["Delay", "Demo", "Facts", "Shape", "Snapshot", "snapshot"]
