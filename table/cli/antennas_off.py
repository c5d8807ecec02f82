"""`antennas-off`, which is private. systemd runs it after the table, however that has ended."""

import time
from contextlib import suppress

from firmware import HardwareError, Scanner
from table.cli.options import Data, data_folder, load_settings
from table.errors import UserError


def antennas_off(data: Data = None) -> None:
    """A scanner that is killed in the middle of a poll leaves that reader's antenna on."""
    # With bad settings or no bus the table never started, and has said why.
    with suppress(UserError, HardwareError):
        Scanner(load_settings(None, data_folder(data)).scanner_wiring, time).close()
