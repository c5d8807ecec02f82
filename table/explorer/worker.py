"""The analyst's process. It takes pickled jobs on standard input, until that is closed."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from pydantic import BaseModel

Job: TypeAlias = Callable[[], BaseModel | bytes]


def do(job: Job) -> tuple[bool, bytes]:
    """Whether the question was a good one, and then the body of its reply or what is wrong."""
    try:
        result = job()
    except ValueError as error:
        return False, str(error).encode(errors="replace")
    return True, result if isinstance(result, bytes) else result.model_dump_json().encode()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C signals the whole group
    os.nice(5)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")  # if memory runs out, we go first
    with suppress(EOFError, BrokenPipeError):
        while True:
            good, body = do(pickle.load(sys.stdin.buffer))
            sys.stdout.buffer.writelines([b"%d %d\n" % (good, len(body)), body])
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
