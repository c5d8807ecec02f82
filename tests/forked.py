"""Daemons for tests that are not about how one starts or ends.

A new one spends seconds on its imports and the engine. These are copies of a process that has
done that once, and each still has a process, a port and a data folder of its own.
"""

import multiprocessing
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from table import cli
from tests import no_bus
from tests.support import PATIENCE_S, Daemon

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preloaded", __name__])


class Forked(Daemon):
    """With the real scanner in its process, on the simulated bus and in real time."""

    def start(self, arguments, env=os.environ):
        return _Process(cli.main, arguments, env)


class QuickDemo(Daemon):
    """`demo`, fed with readings in place of the bus. A script's waits take no real time."""

    def __init__(self, *arguments, **options):
        super().__init__("demo", *arguments, **options)

    def start(self, arguments, env=os.environ):
        self._skips, theirs = _FORKS.Pipe()
        with theirs:
            return _Process(partial(no_bus.main, theirs), arguments, env)

    def sim(self, script, **options):
        """Returns the reply to what follows the last wait."""
        *parts, last = re.split(r"(?m)^wait (\S+)$", script)
        for lines, seconds in zip(parts[::2], parts[1::2], strict=True):
            super().sim(lines, **options).raise_for_status()
            self._skips.send(float(seconds))
            assert self._skips.poll(PATIENCE_S), "the table's clock has stopped"
            self._skips.recv()
        return super().sim(last, **options)


class _Process:
    """As much of `subprocess.Popen` as a `Daemon` needs."""

    def __init__(self, main, arguments, env):
        (out, their_out), (err, their_err) = _FORKS.Pipe(False), _FORKS.Pipe(False)
        with out, their_out, err, their_err:
            theirs = main, arguments, dict(env), their_out, their_err
            self._process = _FORKS.Process(target=_run, args=theirs)
            self._process.start()
            self.stdout, self.stderr = (os.fdopen(os.dup(end.fileno())) for end in (out, err))
        self.pid, self.returncode = self._process.pid, None
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def send_signal(self, how):
        if self._process.is_alive():
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.is_alive():
            raise subprocess.TimeoutExpired("pokertable", timeout)
        self.returncode = self._process.exitcode
        return self.returncode

    def communicate(self, timeout=None):
        with self.stdout, self.stderr, ThreadPoolExecutor() as pool:
            texts = [pool.submit(stream.read) for stream in (self.stdout, self.stderr)]
            try:
                self.wait(timeout)
            finally:
                self.kill()  # or the threads would read for ever
            return tuple(text.result() for text in texts)


def _run(main, arguments, env, out, err):
    for number, end in ((1, out), (2, err)):
        os.dup2(end.fileno(), number)
        end.close()
    sys.stdout, sys.stderr = (os.fdopen(number, "w", buffering=1) for number in (1, 2))
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["pokertable", *arguments]
    main()
