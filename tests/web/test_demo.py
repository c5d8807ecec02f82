"""The demo's felt, with the real driver and hand behind it."""

import pytest
from playwright.sync_api import expect

import equity
from tests.forked import Forked, QuickDemo
from tests.web.pages import PHONE, check, visit


def group(page, name):
    return page.get_by_role("region", name="The felt").get_by_role("group", name=name, exact=True)


def card(page, name, where="The deck"):
    return group(page, where).get_by_role("button", name=name)


def test_cards_are_dragged_lifted_and_revealed_and_a_reader_is_broken(page):
    with Forked("demo", "--manual") as demo:
        page.goto(f"{demo.url}demo")
        live, room = (page.get_by_role("region", name=f"{view} view") for view in ("Live", "Room"))
        card(page, "ace of spades").drag_to(group(page, "seat1a"))
        card(page, "king of spades").drag_to(group(page, "seat1b"))
        card(page, "queen of hearts").drag_to(group(page, "seat2a"))
        card(page, "2 of diamonds").press("Enter")
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Place it")).to_have_count(0)
        card(page, "queen of diamonds").press("Enter")
        page.get_by_role("button", name="Place it on seat2a").press("Enter")
        expect(card(page, "queen of diamonds")).to_be_focused()
        expect(live.locator(".equity")).to_have_text(["46%", "54%"])
        expect(room.get_by_role("img", name="hidden card")).to_have_count(4)
        expect(room.locator(".face, .equity")).to_have_count(0)
        expect(room).to_contain_text("1 live viewer")

        page.get_by_role("button", name="Break board2").click()
        expect(room.get_by_role("status")).to_have_text("No answer from board2.")
        check(page, "demo-4-holdem", fixed=True)
        page.get_by_role("button", name="Mend board2").click()
        expect(room.get_by_role("status")).to_have_text("")

        between_spots = {"target_position": {"x": 30, "y": 30}}
        card(page, "ace of spades", "seat1a").drag_to(page.locator(".baize"), **between_spots)
        card(page, "ace of spades", "seat1a").drag_to(group(page, "seat1b"))
        expect(group(page, "seat1b").locator(".face")).to_have_count(2)
        card(page, "king of spades", "seat1b").drag_to(live)
        expect(group(page, "seat1b").locator(".face")).to_have_count(1)
        assert demo.http.get("api/sim/felt").json()["spots"][1]["tags"] == ["A:As"]

        page.get_by_role("button", name="Reveal").click()
        expect(room.locator(".equity")).to_have_text(["46%", "54%"])
        page.get_by_role("button", name="Clear the table").click()
        expect(live).to_contain_text("Waiting for the deal")


@pytest.mark.parametrize(("seats", "game"), [(2, "shortdeck"), (10, "omaha")])
def test_a_tap_takes_over_from_the_dealer_and_a_full_felt_fits(browser, seats, game):
    with QuickDemo("--seats", seats, "--game", game) as demo, visit(browser, PHONE) as page:
        page.goto(f"{demo.url}demo")
        page.get_by_label("Deck", exact=True).select_option("B")
        card(page, "ace of clubs").tap()
        group(page, "board5").tap()
        expect(page.get_by_role("button", name="Let it deal itself")).to_be_visible()
        card(page, "ace of clubs", "board5").tap()
        page.get_by_role("button", name="Lift the card").tap()
        expect(card(page, "ace of clubs", "board5")).to_have_count(0)

        rules = equity.GAMES[game]
        spots = [f"seat{n + 1}{side}" for n in range(seats) for side in "abab"[: rules.hole_cards]]
        demo.sim(
            "lift all\nhost misdeal\n" + "\n".join(map("place {} B:{}".format, spots, rules.deck))
        )
        expect(page.locator(".equity")).to_have_count(seats)
        check(page, f"demo-{seats}-{game}")
