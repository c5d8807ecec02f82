"""Sloppy nights, with what the table made of them checked against what really happened."""

from tests.table.soak.night import MIXED, SETUPS, Night, outcomes

__all__ = ["MIXED", "SETUPS", "Night", "outcomes"]
