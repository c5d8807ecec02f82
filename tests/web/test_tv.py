"""The TV page in Chromium, fed by cards placed on a simulated table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.forked import QuickDemo
from tests.in_process import run_here
from tests.support import FLOP, HEADS_UP
from tests.web.pages import check


@pytest.fixture
def demo(page):
    with QuickDemo("--manual") as demo:
        page.goto(demo.url)
        yield demo


def seat(page, number):
    return page.locator(".seat").filter(has=page.get_by_role("heading", name=f"Seat {number}"))


def test_placed_cards_show_their_percentages(page, demo):
    demo.sim(HEADS_UP)
    expect(page.locator(".equity")).to_have_text(["46%", "54%"])
    expect(seat(page, 1).get_by_role("img", name="ace of spades")).to_be_visible()
    expect(seat(page, 2)).to_contain_text("Favourite")

    demo.sim("place seat3a 7c 8c\nplace seat4a Jd 9h")
    expect(page.locator(".equity")).to_have_text(["37%", "33%", "21%", "9%"])
    demo.sim(FLOP)
    expect(page.locator(".equity")).to_have_text(["51%", "22%", "19%", "8%"])
    expect(page.get_by_role("group", name="Board").get_by_role("img")).to_have_count(3)
    expect(seat(page, 1).locator(".outs .face")).to_have_count(15)
    colours = page.locator(".face").evaluate_all("all => all.map(c => getComputedStyle(c).fill)")
    assert len(set(colours)) == 4

    demo.sim("place board4 4d\nplace board5 3s")
    expect(page.locator(".equity")).to_have_text(["100%", "0%", "0%", "0%"])
    expect(seat(page, 1)).to_contain_text("Best hand")  # the river has yet to be bet
    demo.sim("wait 2.5\nhost reveal")
    expect(seat(page, 1)).to_contain_text("Wins")
    lit = page.get_by_role("img", name="a winning card")
    assert sorted(lit.all_text_contents()) == ["10", "3", "9", "A", "K"]
    expect(page.get_by_role("img", name="street by street")).to_have_accessible_name(
        re.compile("Seat 1: 37%, 51%, 38%, 100%. Seat 2: 33%, 22%")
    )


def test_only_certainties_are_0_and_100_and_a_likely_split_is_named(page, demo):
    # Only the other two deuces will do: one board in 990.
    demo.sim(
        "place seat1a AsAh\nplace seat2a 2c2d\nplace board1 Ad\nplace board2 Kh\nplace board3 9s"
    )
    expect(page.locator(".equity")).to_have_text([">99%", "<1%"])
    demo.sim("lift all\nplace seat1a B:AdAh\nplace seat2a B:AcAs")
    expect(seat(page, 1)).to_contain_text("Split 96%")


def test_an_unknown_card_a_rabbit_hunt_and_a_second_run(page, demo):
    demo.sim(f"place seat1a AsKs\nplace seat2a Qh\n{FLOP}wait 1\nhost fold 2\nwait 0.5")
    demo.sim("place board4 4d\nplace board5 3s\nwait 6")
    expect(page.get_by_label("Rabbit hunt").get_by_role("img")).to_have_count(2)
    demo.sim("host undo\nlift board4\nlift board5\nplace board4 4h\nwait 6")
    demo.sim("place board5 3h\nwait 6")
    expect(page.get_by_role("group", name="Run 1")).to_contain_text(re.compile("1: .Seat 1"))
    expect(
        page.get_by_role("group", name="Board").get_by_role("img", name="3 of hearts")
    ).to_be_visible()
    expect(seat(page, 2).get_by_role("img", name="unknown card")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("Seat 2 has a card that was not read")


def test_the_panel_deals_a_card_or_lets_the_table_deal(page, demo):
    for dealt in (1, 2):
        page.get_by_role("button", name="Deal the next card").click()
        expect(page.locator(".face")).to_have_count(dealt)
    page.get_by_role("button", name="Let it deal itself").click()
    expect(page.locator(".equity")).to_have_count(4)
    page.get_by_role("button", name="Pause the dealer").click()
    expect(page.get_by_role("button", name="Let it deal itself")).to_be_visible()


def test_the_room_sees_backs_and_the_private_link_sees_faces(page, tmp_path):
    with QuickDemo("--manual", "--open-view", "room", "--data", tmp_path) as demo:
        demo.sim(HEADS_UP)
        page.goto(json.loads(run_here("links", "--json", "--data", tmp_path).stdout)["live"]["url"])
        expect(page.locator(".equity")).to_have_text(["46%", "54%"])
        page.goto(demo.url)
        expect(page.get_by_role("img", name="hidden card")).to_have_count(4)
        expect(page.locator(".face, .equity")).to_have_count(0)
        page.goto(f"{demo.url}#key=wrong")
        expect(page.get_by_role("main")).to_contain_text("That key is wrong")
        check(page, "tv-wrong-key", fixed=True)
