"""Bots on the TV, the console and the replay, and a visitor who plays them."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.forked import Forked, QuickDemo
from tests.support import wait_until
from tests.web.pages import THUMB, TV, check, check_for_a_thumb, tap, visit
from tests.web.test_player import VOICE, steady_tap

BETS = "host blinds 1 2\nhost button 1\nhost stack 1 100\nhost stack 2 100\n"


def test_the_host_seats_a_bot_whose_moves_the_tv_shows_and_speaks(demo, host, page):
    page.add_init_script(VOICE)
    page.emulate_media(reduced_motion="reduce")
    page.goto(demo.url)
    tap(host, "Players")
    host.get_by_role("button", name="Choose a player").nth(1).tap()
    tap(host, "A bot")
    expect(host.get_by_text("It needs the bets to be recorded")).to_be_visible()
    check_for_a_thumb(host, "seat-a-bot")
    steady_tap(host, "house")
    expect(page.get_by_text("House bot needs the bets to be recorded")).to_be_visible()
    expect(page.get_by_text("From hand 1, a bot plays seat 2.")).to_be_visible()
    wait_until(lambda: not demo.http.get("api/state").json()["warming_up"])

    demo.sim(f"{BETS}place seat1a 7c 2d\nplace seat2a As Ah\nwait 5\nhost bet 1 6\nwait 1\n")
    move = page.locator(".bot-moves")
    expect(move).to_contain_text(re.compile(r"House bot\W*raises to \d+"))
    (said,) = page.evaluate("said")
    assert re.fullmatch(rf"\W?House bot\W+{move.locator('h2').inner_text()}\.", said)
    expect(page.get_by_role("img", name="A bot")).to_have_count(1)
    expect(page.locator(".face")).to_have_count(0)
    check(page, "tv-bot", fixed=True)

    demo.sim("host call 1\nhost reveal\nhost next\nlift all\nwait 1\nplace seat1a B:2h 3h\n")
    demo.sim("place seat2a B:4d 5d\nwait 2\n")
    wait_until(lambda: demo.http.get("api/history/hands/1").is_success)
    page.goto(f"{demo.url}history?hand=1&step=3")
    expect(page.get_by_text("The bot's reason.")).to_be_visible()
    check(page, "replay-bot")


def play(browser, demo, hands, hurry=lambda: None, look=lambda phone: None):
    """A visitor comes from the TV, takes a seat, and checks or calls in every turn."""
    with ExitStack() as pages:
        tv, phone = (pages.enter_context(visit(browser, each)) for each in (TV, THUMB))
        tv.goto(demo.url)
        expect(tv.get_by_role("img", name="A bot").first).to_be_visible()
        expect(link := tv.get_by_role("link", name="Take a seat")).to_be_visible()
        phone.goto(demo.url + link.get_attribute("href"))
        phone.get_by_role("button", name="Seat 2").tap()
        phone.get_by_role("textbox").fill("Ann")
        tap(phone, "Ask to join")
        expect(phone.get_by_role("heading", name="Seat 2", level=1)).to_be_visible()

        key = {
            "Authorization": f"Bearer {phone.request.get(f'{demo.url}api/join/key').json()['key']}"
        }
        played, looked = set(), False
        while True:
            you = demo.http.get("api/player", headers=key).raise_for_status().json()
            played |= {you["hand"]} if you["in_hand"] else set()
            if len(played) > hands:
                break
            if not you["to_act"]:
                hurry()
                phone.wait_for_timeout(100)
                continue
            expect(phone.get_by_role("heading", name="Your turn")).to_be_visible()
            expect(phone.locator(".own .face")).to_have_count(2)
            if not looked:
                expect(tv.locator(".seat .face")).to_have_count(0)
                look(phone)
                looked = True
            phone.get_by_role("button", name=re.compile("^(Check|Call)")).tap()
            wait_until(lambda you=you: confirmed(phone, demo, key, you))
        assert looked
        for number in sorted(played)[:hands]:
            path = f"api/history/hands/{number}"
            hand = wait_until(lambda path=path: demo.http.get(path).json().get("hand"))
            assert (hand["betting"], hand["seats"][1]["player"]["name"]) == ("complete", "Ann")


def confirmed(phone, demo, key, before):
    """A call of all her chips asks for a second tap."""
    if (yes := phone.get_by_role("button", name="Yes, call")).count():
        yes.tap()
    return demo.http.get("api/player", headers=key).json()["turn"] != before["turn"]


@pytest.mark.long
def test_a_visitor_sits_down_in_the_demo_and_plays(browser):
    with QuickDemo("--seats", 2, "--seed", 1) as demo:
        play(browser, demo, hands=2, hurry=lambda: demo.sim("wait 1\n"))


@pytest.mark.soak
def test_a_visitor_plays_ten_hands_of_the_demo_as_it_comes(browser):
    with Forked("demo") as demo:
        play(browser, demo, hands=10, look=lambda phone: check_for_a_thumb(phone, "visitor"))
