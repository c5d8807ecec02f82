"""Lines from standard input, without holding up the scan."""

import os
import sys
from select import select

_LONGEST = 80  # A line of more bytes counts as several.


class Keyboard:
    """Standard input may be a terminal, a pipe, a file or closed."""

    def __init__(self) -> None:
        self.ended = sys.stdin is None
        self.attended = not self.ended and sys.stdin.isatty()
        self._typed = b""

    def line(self, wait_s: float = 0.0) -> str | None:
        """The next line, trimmed and in lower case, or None if there is none yet."""
        while not self._typed.endswith(b"\n") and len(self._typed) < _LONGEST and not self.ended:
            if not (byte := self._byte(wait_s)) and not self.ended:
                return None
            self._typed += byte
        typed, self._typed = self._typed, b""
        return typed.decode(errors="replace").strip().lower() if typed else None

    def _byte(self, wait_s: float) -> bytes:
        """Goes past Python's buffer, since select can't see what that holds."""
        try:
            if not select([sys.stdin], [], [], wait_s)[0]:
                return b""
            byte = os.read(sys.stdin.fileno(), 1)
        except OSError:  # The terminal has gone, as under nohup.
            byte = b""
        self.ended = not byte
        return byte
