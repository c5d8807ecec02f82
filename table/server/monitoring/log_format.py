"""The table's log. An exception's message may name a hidden card, so only its place is logged."""

import logging
import sys
import threading
import traceback
from types import TracebackType
from typing import Any

log = logging.getLogger(__name__)


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    sys.excepthook = _crashed
    threading.excepthook = lambda crash: _crashed(*crash[:3])


def _crashed(kind: Any, error: BaseException | None, trace: TracebackType | None) -> None:
    log.critical("a bug in the table; please report it", exc_info=error or kind())


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if not (error := record.exc_info and record.exc_info[1]):
            return record.getMessage()
        # After its first line, asyncio's message spells the exception out.
        return "\n".join([record.getMessage().partition("\n")[0], *_places(error)])


def _places(error: BaseException) -> list[str]:
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    lines = _places(cause) if cause else []
    lines += [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
    # The system's own reason, such as a full disk, is safe and is what the owner needs.
    reason = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    lines.append(type(error).__name__ + reason)
    for each in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        lines += _places(each)
    return lines
