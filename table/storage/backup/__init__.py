"""Backs the whole table up, and restores it, while it runs. docs/storage.md describes the file."""

from table.storage.backup.making import Made, back_up, back_up_sealed
from table.storage.backup.restoring import Restored, restore
from table.storage.backup.rows import generation

__all__ = ["Made", "Restored", "back_up", "back_up_sealed", "generation", "restore"]
