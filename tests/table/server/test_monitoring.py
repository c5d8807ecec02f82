"""/healthz, /metrics, the kiosk's signposts and the log."""

import asyncio
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from table.server import kiosk_address
from table.server.monitoring import watchdog
from tests.support import FLOP, HEADS_UP
from tests.table.server.served import ADDRESS, serve


def health(table):
    reply = table.ask("GET", "healthz", role=None)
    assert table.ask("HEAD", "healthz", role=None).status_code == reply.status_code
    return reply.status_code, *reply.json().values()


def families(table):
    return list(text_string_to_metric_families(table.ask("GET", "metrics", role=None).text))


def metric(table, name, **labels):
    samples = (sample for family in families(table) for sample in family.samples)
    (value,) = (s.value for s in samples if (s.name, s.labels) == (f"pokertable_{name}", labels))
    return value


def test_health_follows_the_readers(table):
    assert health(table) == (200, "ok", [], True)
    table.play("fault seat2a unplugged\nwait 3")
    assert health(table) == (200, "degraded", ["No answer from seat2a."], True)
    table.clock.sleep(6)
    assert health(table) == (503, "stalled", ["The readers are not being polled."], True)
    table.play("mend seat2a\nwait 3")
    assert health(table) == (200, "ok", [], True)


def test_health_while_the_odds_warm_up_or_the_disk_fails(table):
    table.table.status = replace(table.table.status, warming_up=True)
    assert health(table)[:2] == (503, "starting")
    table.table.status = replace(table.table.status, warming_up=False)
    table.table.status = replace(table.table.status, storage_problem="Hands are not being saved.")
    assert health(table) == (200, "degraded", ["Hands are not being saved."], False)


def test_a_table_with_no_reader_wired_still_feeds_the_watchdog(table):
    """A restart would not cure it, and would take the page that says so off the TV."""
    for spot in table.table.settings.layout:
        table.play(f"fault {spot.name} unplugged")
    table.wait(3)
    table.services.sweeps.swept.clear()
    table.wait(3)
    assert table.services.sweeps.swept.is_set()
    assert health(table)[:2] == (200, "degraded")


def test_systemd_is_not_told_ready_before_a_sweep(table, monkeypatch):
    sent = []
    monkeypatch.setenv("NOTIFY_SOCKET", "@nobody")
    monkeypatch.setattr(watchdog, "_send", lambda address, *news: sent.extend(news))
    table.services.sweeps.swept.clear()
    task = table._loop.create_task(
        watchdog.run(table.services.sweeps.swept, table.services.check_health)
    )
    table.run(asyncio.sleep(0))
    assert sent == []
    table.wait(0.2)
    table.until(lambda: sent)
    assert sent[0] == "READY=1"
    task.cancel()


def test_the_sweep_time_is_the_time_between_polls_of_a_spot(table):
    table.wait(5)
    sweeps = metric(table, "sweep_seconds_count")
    assert metric(table, "sweep_seconds_sum") == pytest.approx(table.clock.monotonic(), abs=0.3)
    assert metric(table, "reads_total", spot="seat1a") == pytest.approx(sweeps, abs=2)


def test_read_errors_are_counted_by_spot(table):
    table.play("fault board2 unplugged\nwait 2")
    (errors,) = (family for family in families(table) if family.name.endswith("read_errors"))
    assert len(errors.samples) == 13 * 2
    assert [s.labels for s in errors.samples if s.value] == [{"spot": "board2", "kind": "faulty"}]


def test_each_card_is_timed_to_the_screen(table):
    table.play(f"{HEADS_UP}wait 2\n{FLOP}wait 2")
    assert metric(table, "card_to_screen_seconds_count") == 7
    assert 0 < metric(table, "card_to_screen_seconds_sum") / 7 < 0.2


def test_viewers_are_counted_by_view(table):
    viewers = [table.viewer(role) for role in (None, None, None, "live")]
    viewers[0].leave()
    counts = [metric(table, "viewers", view=view) for view in ("room", "live", "delayed")]
    assert counts == [2, 1, 0]


def test_the_manual_lists_every_metric(table):
    manual = (Path(__file__).parents[3] / "docs" / "monitoring.md").read_text()
    listed = re.findall(r"^\| `(pokertable_\w+?)(?:_total)?`", manual, re.M)
    assert sorted(listed) == sorted(family.name for family in families(table))


def test_the_kiosk_is_given_no_key_to_a_view_by_default(table, tmp_path):
    kiosk_address.publish_address(table.services, tmp_path)
    assert (tmp_path / "address").read_text() == f"{ADDRESS}\n"
    assert (tmp_path / "kiosk").read_text() == f"{ADDRESS}#screen={table.auth.screen_key}\n"


@pytest.mark.parametrize("view", ["delayed", "live"])
def test_the_kiosk_follows_the_link_of_its_view(tmp_path, view):
    with serve(tmp_path, kiosk={"view": view}) as table:
        kiosk_address.publish_address(table.services, tmp_path)
        old, end = table.auth.keys[view], f"&screen={table.auth.screen_key}\n"
        assert (tmp_path / "kiosk").read_text() == f"{ADDRESS}#key={old}{end}"
        table.ask("POST", f"api/host/links/{view}").raise_for_status()
        assert table.auth.keys[view] != old
        assert (tmp_path / "kiosk").read_text() == f"{ADDRESS}#key={table.auth.keys[view]}{end}"
        assert (tmp_path / "kiosk").stat().st_mode & 0o007 == 0


CRASHES = """
import asyncio, logging, sys, threading
from table.server.monitoring import log_format

def bug():
    try:
        {}[sys.argv[1]]
    except KeyError as error:
        raise ExceptionGroup(sys.argv[1], [OSError(28, "No space left", sys.argv[1])]) from error

async def in_a_callback():
    asyncio.get_running_loop().call_soon(bug)
    await asyncio.sleep(0)

log_format.start()
asyncio.run(in_a_callback())
(thread := threading.Thread(target=bug)).start()
thread.join()
bug()
"""


def test_a_crash_logs_its_place_and_not_the_cards_in_its_message():
    log = subprocess.run([sys.executable, "-c", CRASHES, "AsKs"], capture_output=True, text=True)
    assert "AsKs" not in log.stderr
    for part in ("line 7, in bug", "KeyError", "OSError: No space left"):
        assert log.stderr.count(part) == 3
