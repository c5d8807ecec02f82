"""The type checker stops a record that has its hidden cards from reaching a view or the history."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[2]
LEAKS = """\
from table import tally, views
from table.history import replay, bug_report, summary
from table.history.export import phh, sheet
from table.records import Record
from table.records.flight_recorder import Recording
from table.secrecy import View, visible
from table.settings import Settings


def show(hidden: Record, recording: Recording) -> None:
    views.snapshot(visible(hidden, View.ROOM), View.ROOM, Settings(), views.Status())
    views.snapshot(hidden, View.ROOM, Settings(), views.Status())  # leak
    replay.of(hidden, {})  # leak
    summary.of(hidden, {})  # leak
    phh.write(hidden, {})  # leak
    sheet.rows(hidden, 1, {})  # leak
    tally.of(hidden)  # leak
    bug_report.write(recording)  # leak
"""


def test_each_leak_is_an_error(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)  # `make lint` has left mypy's cache there.
    (file := tmp_path / "leaks.py").write_text(LEAKS)
    report, _, _ = api.run([str(file)])
    found = re.findall(r"leaks\.py:(\d+): error: .*\[arg-type\]$", report, re.M)
    leaks = [str(n) for n, line in enumerate(LEAKS.splitlines(), 1) if line.endswith("# leak")]
    assert found == leaks, report


def test_only_secrecy_makes_a_record_visible():
    making = re.compile(r"\bVisible\w*\(|cast\(\"?Visible")
    sources = [path for path in (ROOT / "table").rglob("*.py") if making.search(path.read_text())]
    assert {path.parent.name for path in sources} == {"secrecy"}
