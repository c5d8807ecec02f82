"""The script that the kiosk's unit runs."""

import subprocess
from pathlib import Path

import pytest

from tests.support import PATIENCE_S, wait_until
from tests.systemd.pi import SYSTEMD

SIGNPOST = "root/run/pokertable/kiosk"
ROOM = "http://127.0.0.1:8080/"


@pytest.fixture
def kiosk(pi):
    script = SYSTEMD / "kiosk/start.sh"
    with subprocess.Popen([script], env=pi.environment, stdin=subprocess.DEVNULL) as kiosk:
        wait_until(lambda: pi.calls("sleep"))
        assert not pi.calls("cage")  # until the table is up
        yield kiosk
        kiosk.terminate()


def point(pi, page):
    pi.write("draft", f"{page}\n")
    (pi.folder / SIGNPOST).parent.mkdir(exist_ok=True)
    (pi.folder / "draft").replace(pi.folder / SIGNPOST)


def test_it_outlasts_a_restart_and_follows_a_new_link(pi, kiosk):
    point(pi, ROOM)
    (cage,) = wait_until(lambda: pi.calls("cage"))
    assert {"--kiosk", "--noerrdialogs", "--no-first-run"} <= set(cage.split())
    assert "--autoplay-policy=no-user-gesture-required" in cage.split()
    assert "--enable-speech-dispatcher" in cage.split()
    voice = Path(pi.environment["HOME"], ".config/speech-dispatcher/speechd.conf")
    assert 'AudioOutputMethod "pulse,alsa"' in voice.read_text()

    (pi.folder / SIGNPOST).unlink()
    looks = len(pi.calls("sleep"))
    wait_until(lambda: len(pi.calls("sleep")) > looks + 2)
    assert kiosk.poll() is None

    point(pi, f"{ROOM}#key=new")
    kiosk.wait(PATIENCE_S)  # for systemd to start it again


def test_no_key_is_in_any_commands_arguments_or_in_a_file_that_others_can_read(pi, kiosk):
    point(pi, page := f"{ROOM}#key=secret&screen=secret")
    (cage,) = wait_until(lambda: pi.calls("ss") and pi.calls("cage"))
    assert [call for call in pi.calls() if "secret" in call] == []
    start = Path(cage.split()[-1].removeprefix("file://"))
    assert (page in start.read_text(), start.stat().st_mode & 0o777) == (True, 0o600)


def test_it_ends_once_the_page_has_been_away_for_three_minutes(pi, kiosk):
    point(pi, ROOM)
    wait_until(lambda: len(pi.calls("ss")) > 90)
    assert kiosk.poll() is None

    pi.write("state/page_died")
    kiosk.wait(PATIENCE_S)
    assert len(pi.calls("ss")) >= 180


def test_it_ends_with_the_browser(pi, kiosk):
    pi.write("state/crash")
    point(pi, ROOM)
    kiosk.wait(PATIENCE_S)
    assert len(pi.calls("cage")) == 1
