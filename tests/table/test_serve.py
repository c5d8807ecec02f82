"""`pokertable serve`, unchanged, with the simulator where spidev and RPi.GPIO would be."""

import json
import re
import ssl
from contextlib import contextmanager
from hashlib import sha256

import httpx
import pytest
import socketio
from websockets.sync.client import connect

from tests.forked import Forked
from tests.in_process import refusal_here, run_here
from tests.support import has_odds, on_a_pi, refusal, run


@contextmanager
def serve(folder):
    run_here("deck", "enrol", "A", "--simulate", "--data", folder)
    with Forked("serve", "--data", folder, env=on_a_pi(folder)) as table:
        table.folder = folder
        table.link = json.loads(run_here("links", "--json", "--data", folder).stdout)["live"]
        yield table


@pytest.fixture
def table(tmp_path):
    with serve(tmp_path) as table:
        yield table


@pytest.fixture(scope="module")
def shared_table(tmp_path_factory):
    """For tests that leave it as it was."""
    with serve(tmp_path_factory.mktemp("data")) as table:
        yield table


def test_only_the_key_shows_hole_cards(table):
    key = table.link["key"]
    assert table.link["url"] == f"https://127.0.0.1:{table.port}/#key={key}"
    with table.viewer() as guest, table.viewer({"key": key}) as insider:
        live = insider.until(lambda state: has_odds(state) and state["board"])
        guest.until(lambda state: state["board"] and not state["warming_up"])
    assert (live["seats"][0]["cards"], live["seats"][0]["equity"]) == (["As", "Ks"], 0.535354)
    assert table.http.get("api/state", headers={"Authorization": f"Bearer {key}"}).json() == live

    keyless = [*guest.seen, table.http.get(f"api/state?view=live&key={key}").json()]
    assert [seat["cards_read"] for seat in keyless[-1]["seats"]] == [2, 2, 0, 0]
    assert not any(has_odds(state) for state in keyless)
    log = table.stop()
    assert "seat 1 took a card" in log
    assert not re.search(rf"\b(As|Ks|Qh|Qd|{key})\b", json.dumps(keyless) + log)


def test_the_doctor_says_that_the_daemon_holds_the_bus(table, tmp_path):
    doctor = ("doctor", "--data", tmp_path / "elsewhere")
    assert "Another pokertable holds the readers' bus" in refusal(*doctor, env=on_a_pi(tmp_path))
    table.stop()
    assert "All 13 readers pass" in run(*doctor, env=on_a_pi(tmp_path)).stdout


def test_a_wrong_key_is_refused(shared_table):
    key = shared_table.link["key"]
    for wrong in ["wrong", key[:-1], "clé"]:
        headers = {"Authorization": f"Bearer {wrong}".encode()}
        assert shared_table.http.get("api/state", headers=headers).status_code == 401
    for wrong in ["", "wrong", "clé", True, [key]]:
        with (
            pytest.raises(socketio.exceptions.ConnectionError),
            shared_table.viewer({"key": wrong}),
        ):
            pass


def test_the_simulators_routes_are_not_there(shared_table):
    assert shared_table.sim("show").status_code == 404
    assert shared_table.http.post("api/sim/card").status_code == 404
    assert shared_table.http.get("api/state").json()["demo"] is None


def test_enrolment_waits_for_the_table_to_stop(shared_table):
    assert "Stop it first" in refusal_here("deck", "enrol", "B", "--data", shared_table.folder)


def test_links_to_a_hand_in_play_use_https_and_the_others_need_no_certificate(shared_table):
    folder, plain = shared_table.folder, shared_table.url
    secure, trust = plain.replace("http", "https"), ssl.create_default_context()
    links = json.loads(run_here("links", "--json", "--data", folder).stdout)
    pages = [link["url"].partition("#")[0] for link in links.values()]
    assert pages == [f"{secure}host", secure, plain]

    trust.load_verify_locations(folder / "certificate.pem")
    host = {"Authorization": f"Bearer {links['host']['key']}"}
    shown = httpx.get(f"{secure}api/host/links", headers=host, verify=trust).json()
    assert (shown["room"]["url"], shown["host"]["url"]) == (plain, links["host"]["url"])
    with connect(f"wss{secure[5:]}socket.io/?EIO=4&transport=websocket", ssl=trust) as viewer:
        viewer.send("40" + json.dumps({"key": links["live"]["key"]}))
        assert '"view":"live"' in next(frame for frame in viewer if frame.startswith("42"))
        served = viewer.socket.getpeercert(binary_form=True)

    printed = run_here("links", "--data", folder).stdout
    assert f"{plain}overlay#key=" in printed
    assert shown["host"]["fingerprint"] == sha256(served).digest().hex(" ").upper()
    assert shown["host"]["fingerprint"] in " ".join(printed.split())


def test_the_code_is_printed_before_the_first_start_and_is_in_no_log(tmp_path):
    code = run_here("code", "--data", tmp_path).stdout.split()[-1]
    with Forked("serve", "--data", tmp_path, env=on_a_pi(tmp_path)) as table:
        assert f"pokertable code --data {tmp_path}" in table.process.stdout.readline()
        assert table.http.get("api/claim").status_code == 403
        assert f"{table.port}/host on your phone" in run_here("code", "--data", tmp_path).stdout
        assert table.http.post("api/claim", json={"code": code}).is_success
        with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
            httpx.get(table.url.replace("http", "https"))
        trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        with httpx.Client(verify=trust) as idle:  # which must not hold up the stop
            idle.get(table.url.replace("http", "https"))
            log = table.stop()
    assert (code in log, "ERROR" in log, "Traceback" in log) == (False, False, False)
    assert run_here("code", "--data", tmp_path).stdout.startswith("The table has a host.")
