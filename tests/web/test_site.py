"""The pages lead to each other, and take a viewer's key along without sending it."""

import re

from playwright.sync_api import expect

from tests.web.pages import THUMB, host_key, tap, visit

KEY = "0123456789abcdef" * 2


def go_to(page, name, navigation="Pages"):
    page.get_by_role("navigation", name=navigation).get_by_role("link", name=name).click()


def test_a_viewers_key_goes_round_the_site_and_is_never_sent(page, site):
    sent = []
    page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    page.goto(f"{site.url}odds#key={KEY}")
    go_to(page, "Pot odds", "Exact odds")
    go_to(page, "Report")
    go_to(page, "History")
    go_to(page, "Shuffles", "History")
    expect(page).to_have_url(f"{site.url}history?tab=shuffles#key={KEY}")
    expect(page.get_by_role("link", name="Table")).to_have_attribute("href", f"./#key={KEY}")
    expect(page.get_by_role("link", name="Your seat")).to_have_attribute("href", "player")
    expect(page.get_by_role("link", name="Console")).to_have_count(0)
    assert KEY not in "".join(sent)


def test_the_hosts_key_stays_in_the_console_which_is_one_tap_back(browser, demo):
    with visit(browser, THUMB) as phone:
        phone.goto(demo.http.get("api/claim").json()["url"])
        key = host_key(phone)
        tap(phone, "Links")
        go_to(phone, "Odds")
        expect(phone).to_have_url(re.compile(r"/odds[^#]*$"))
        go_to(phone, "Console")
        assert host_key(phone) == key
