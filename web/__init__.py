"""Where the built pages are. Internal to smart-poker-table."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
