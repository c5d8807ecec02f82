"""The console's backup section, with a real daemon that makes its own backups."""

from playwright.sync_api import expect

from tests.forked import QuickDemo
from tests.support import HEADS_UP
from tests.web.pages import PHONE, visit


def test_it_says_when_the_last_was_made_and_what_a_download_leaves_out(browser, tmp_path):
    with QuickDemo("--manual", "--data", tmp_path) as demo, visit(browser, PHONE) as host:
        host.goto(demo.http.get("api/claim").json()["url"])
        host.get_by_role("button", name="Settings").tap()
        demo.sim(f"{HEADS_UP}wait 1.5\n")
        with host.expect_download():
            host.get_by_role("button", name="Download a backup").tap()
        expect(host.get_by_role("alert")).to_contain_text("Hand 1 is still being played")
        expect(host.get_by_text("On the Pi")).to_contain_text("Made under a minute ago.")
    assert list(tmp_path.glob("backups/auto-000001-*.db"))
