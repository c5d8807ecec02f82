"""Runs `pokertable` in this process, for tests that are not about how it starts, logs or ends."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

import pytest

from table import cli
from tests.support import refusal


def run_here(*arguments, stdin=""):
    """Answers as `tests.support.run` does, without the time that a new process takes to import."""
    argv = ["pokertable", *map(str, arguments)]
    with TemporaryFile("w+", encoding="utf-8") as typed:
        typed.write(stdin)
        typed.seek(0)
        with (
            patch.multiple(sys, argv=argv, stdin=typed),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
            pytest.raises(SystemExit) as stop,
        ):
            cli.main()
    return CompletedProcess(argv, stop.value.code, out.getvalue(), err.getvalue())


def refusal_here(*arguments, **options):
    return refusal(*arguments, runner=run_here, **options)
