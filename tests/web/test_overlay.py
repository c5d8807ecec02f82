"""The overlay, as OBS would load it."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.forked import QuickDemo
from tests.in_process import run_here
from tests.support import FLOP, HEADS_UP
from tests.web.pages import Feed, misfits
from tests.web.states import Layout, states

USUAL = Layout(4, "holdem")


def pixel(page, x, y):
    picture = page.screenshot(omit_background=True, clip={"x": x, "y": y, "width": 1, "height": 1})
    return Image.open(io.BytesIO(picture)).convert("RGBA").getpixel((0, 0))


def stack(page, site, address, state=None):
    Feed(page, f"{site.url}overlay{address}").push(state or states(USUAL)["turn"])
    expect(page.locator(".equity").first).to_be_visible()
    return page.locator(".stack").bounding_box()


@pytest.mark.painted
@pytest.mark.parametrize(
    ("address", "left", "top", "width", "behind"),
    [
        ("", True, False, 476, (0, 0, 0, 0)),
        ("?corner=top-right&scale=1.5&chroma=ff00ff", False, True, 714, (255, 0, 255, 255)),
        ("#corner=Bottom_Right&scale=0,5&chroma=Blue", False, False, 238, (0, 0, 255, 255)),
        ("?corner=top-left&chroma=%2300ff00", True, True, 476, (0, 255, 0, 255)),
    ],
)
def test_the_address_sets_the_corner_the_scale_and_the_chroma(
    page, site, address, left, top, width, behind
):
    box = stack(page, site, address)
    assert (box["x"] < 60, box["y"] < 60, round(box["width"])) == (left, top, width)
    assert pixel(page, 960, 540) == behind
    expect(page.locator(".player h2")).to_have_text(["Mo", "Annabelle"])


def test_a_scale_stops_where_a_full_table_would_leave_the_picture(page, site):
    stack(page, site, "?scale=2", states(Layout(10, "omaha"))["flop"])
    assert misfits(page, "overlay-largest", fixed=True) == []


def test_a_mistake_in_the_address_is_named_off_the_stream_and_the_rest_still_works(page, site):
    mistakes = "?corner=middle&scale=9&chroma=url(x)"
    assert round(stack(page, site, mistakes)["width"]) == 476
    expect(page).to_have_title(re.compile("corner to.*scale to.*chroma to"))
    expect(page.get_by_role("alert")).to_have_count(0)
    page.goto(f"{site.url}overlay{mistakes}&explain")
    expect(page.get_by_role("alert")).to_contain_text(["corner to", "scale to", "chroma to"])


def blank(page, why):
    expect(page).to_have_title(re.compile(why))
    assert page.locator("body").inner_text() == ""


@pytest.mark.parametrize("path", ["overlay", ""], ids=["overlay", "whole-table"])
def test_a_stream_shows_the_hand_or_nothing(page, site, path):
    page.clock.install()
    feed, hand = Feed(page, f"{site.url}{path}#key=k"), states(USUAL)["turn"] | {"view": "delayed"}

    def shows_the_hand():
        feed.push(hand)
        expect(page.locator(".equity")).to_have_count(2)

    shows_the_hand()
    feed.push(hand | {"warming_up": True})
    expect(page.locator("body")).to_have_text("")
    shows_the_hand()
    page.clock.fast_forward(9000)
    expect(page.locator(".equity")).to_have_count(0)
    assert page.locator("body").inner_text() == ""
    blank(page, "No connection")
    feed.until(connections=2)
    shows_the_hand()
    feed.drop()
    blank(page, "has been replaced")


def test_it_follows_the_delayed_view_and_refuses_the_live_link(page, tmp_path):
    (tmp_path / "table.toml").write_text("[table]\ndelay_s = 0\n")
    with QuickDemo("--manual", "--open-view", "room", "--data", tmp_path) as demo:
        links = json.loads(run_here("links", "--json", "--data", tmp_path).stdout)
        with demo.viewer({"key": links["live"]["key"]}) as viewer:
            demo.sim(HEADS_UP + FLOP + "wait 2.5")
            viewer.until(lambda state: state["street"] == "flop")
        page.goto(f"{demo.url}overlay#key={links['live']['key']}")
        blank(page, "must not go on a stream. Use the delayed link.")
        page.goto(f"{demo.url}overlay#key={links['delayed']['key']}")
        blank(page, "Waiting for the deal")
        demo.sim("host fold 2\nlift all\nwait 1\nplace seat1a B:2h3h\nplace seat2a B:4d5d")
        expect(page.locator(".equity")).to_have_text(["100%"])
        expect(page.get_by_role("img", name="ace of spades")).to_be_visible()
        run_here("links", "--replace", "delayed", "--data", tmp_path)
        blank(page, "has been replaced")
        page.reload()
        blank(page, "That key is wrong")
