"""What the screens are told."""

from table.views.snapshot import Demo, Snapshot, View
from table.views.visibility import Facts, snapshot

__all__ = ["Demo", "Facts", "Snapshot", "View", "snapshot"]
