"""The real table, as its kiosk and another machine's browser meet it."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.forked import Forked
from tests.in_process import run_here
from tests.support import on_a_pi, wait_until
from tests.systemd.pi import SYSTEMD, Pi
from tests.web.pages import PHONE, TV, check, visit

PAST_THE_WARNING = {"ignore_https_errors": True}


@pytest.fixture
def table(tmp_path):
    pi = Pi(tmp_path)
    pi.write(pi.data / "table.toml", '[server]\nnames = ["felt.test"]\n')
    (runtime := pi.root / "run/pokertable").mkdir()
    unit = on_a_pi(tmp_path) | {"RUNTIME_DIRECTORY": str(runtime)}
    with Forked("serve", "--data", pi.data, env=unit) as table:
        table.pi, table.elsewhere = pi, f"http://felt.test:{table.port}/"
        yield table


def kiosks_argument(pi):
    script = SYSTEMD / "kiosk/start.sh"
    with subprocess.Popen([script], env=pi.environment, stdin=subprocess.DEVNULL) as kiosk:
        (cage,) = wait_until(lambda: pi.calls("cage"))
        kiosk.terminate()
    return cage.split()[-1]


def test_only_the_kiosk_shows_the_code_and_its_qr_code_claims_over_https(browser, page, table):
    with visit(browser, TV) as kiosk, visit(browser, PHONE | PAST_THE_WARNING) as phone:
        page.goto(table.url)
        expect(page.get_by_label("Claim this table")).to_contain_text("pokertable code")
        assert not re.search(r"\d{3} ?\d{3}", page.get_by_label("Claim this table").inner_text())
        check(page, "tv-unclaimed-elsewhere", fixed=True)

        kiosk.goto(kiosks_argument(table.pi), wait_until="commit")
        printed = " ".join(run_here("code", "--data", table.pi.data).stdout.split())
        assert kiosk.locator(".code").inner_text().replace(" ", "") in printed
        assert kiosk.locator("samp").inner_text() in printed
        check(kiosk, "tv-unclaimed-kiosk", fixed=True)

        phone.goto(kiosk.get_by_role("link").get_attribute("href"))
        phone.get_by_role("button", name="Skip the set-up").tap()
        phone.get_by_role("button", name="Links").tap()
        phone.get_by_role("button", name="This console").tap()
        phone.get_by_text("If the browser warns").tap()
        assert phone.url.startswith("https:")
        assert phone.locator("samp").inner_text() in printed
        check(phone, "host-link-with-fingerprint")
        expect(kiosk.locator(".code")).to_have_count(0)


def test_an_old_link_moves_to_https_before_its_key_is_sent(browser, table):
    links = json.loads(run_here("links", "--json", "--data", table.pi.data).stdout)
    keys, clear = {role: link["key"] for role, link in links.items()}, []
    secure = table.elsewhere.replace("http", "https")

    def overhear(socket):
        if socket.url.startswith("ws:"):
            socket.on("framesent", lambda frame: clear.append(frame))

    with visit(browser, TV | PAST_THE_WARNING) as page:
        page.on("websocket", overhear)
        page.on("request", lambda r: r.url[4] == ":" and clear.append(f"{r.headers}{r.post_data}"))
        for path, role, address, shown in [
            ("", "live", secure, "[data-seq]"),
            ("host", "host", secure, "nav"),
            ("", "delayed", table.elsewhere, "[data-seq]"),
        ]:
            page.goto(f"{table.elsewhere}{path}#key={keys[role]}", wait_until="commit")
            expect(page.locator(shown)).to_be_visible()
            assert page.url == f"{address}{path}#key={keys[role]}"

        page.evaluate("key => localStorage.setItem('host key', key)", keys["host"])
        page.goto(f"{table.elsewhere}host", wait_until="commit")
        expect(page).to_have_url(f"{secure}host#key={keys['host']}")
        page.goto(f"{table.elsewhere}overlay?explain#key={keys['live']}")
        expect(page.get_by_role("main")).to_contain_text("must not go on a stream")
    assert [role for role, key in keys.items() if key in "".join(clear)] == ["delayed"]
