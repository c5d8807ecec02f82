"""What the TV and the overlay say when a hand has ended."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.gambler import Gambler
from tests.web.endings import endings
from tests.web.pages import Feed, misfits

FLUSH, QUEENS = "Flush, ace high", "Pair of queens"
SIDE_POT = f"{FLUSH} · Side pot: Annabelle takes 2,200"
SEEING_ALL = {
    "folds": ["Annabelle wins", "Everyone else folded"],
    "not-shown": ["Mo wins", FLUSH],
    "revealed": ["Mo wins", FLUSH],
    "named": ["Annabelle wins", f"{QUEENS} · The host named the winner"],
    "split": ["Mo and Annabelle split the pot", "Pair of aces"],
    "scooped": ["Annabelle scoops both runs", f"Run 2: Annabelle wins · {QUEENS}"],
    "one-each": ["Mo and Annabelle win one run each", f"Run 2: Annabelle wins · {QUEENS}"],
    "shared": ["Mo takes 75%, Annabelle takes 25%", "Run 2: Mo and Annabelle split · Ace high"],
    "three-runs": ["Mo takes 33%, Annabelle takes 67%", f"Run 3: Annabelle wins · {QUEENS}"],
    "unsure": ["Who won?", "The table could not tell whether Mo or Annabelle won"],
    "paid": ["Mo wins 1,200", SIDE_POT],
    "side-pot": ["Mo wins 1,200", SIDE_POT],
}
IN_THE_ROOM = SEEING_ALL | {
    "not-shown": ["No winner was shown", "Mo and Annabelle stayed to the end"],
    "named": ["Annabelle wins", "The host named the winner"],
    "paid": ["Mo takes 1,200, Annabelle takes 2,200", "The cards were not shown"],
}


def pushed(page, feed, state):
    """Gives the headline and the line under it, without the marks that surround a name."""
    feed.push(state | {"street": "idle", "outcome": None})
    expect(page.locator(".headline")).to_have_count(0)
    feed.push(state)
    expect(page.locator(".headline")).to_be_visible()
    lines = page.locator(".headline, .detail").all_text_contents()
    return [re.sub("[\u2068\u2069]", "", line) for line in lines]


@pytest.mark.parametrize(
    ("path", "view", "words"),
    [
        ("", "room", IN_THE_ROOM),
        ("", "replay", IN_THE_ROOM),
        ("", "live", SEEING_ALL),
        ("overlay", "delayed", SEEING_ALL),
    ],
)
def test_each_ending_says_who_won_and_with_what(page, site, path, view, words):
    feed = Feed(page, site.url + path)
    assert {name: pushed(page, feed, each[view]) for name, each in endings(4).items()} == words


@pytest.mark.soak
@pytest.mark.parametrize(("path", "view"), [("", "room"), ("", "live"), ("overlay", "delayed")])
@pytest.mark.parametrize("seats", [2, 10])
def test_each_ending_fits_with_long_names(page, site, path, view, seats):
    feed, faults = Feed(page, site.url + path), []
    for name, each in endings(seats, "awkward").items():
        pushed(page, feed, each[view])
        faults += misfits(page, f"{path or 'tv'}-{seats}-{view}-{name}", fixed=True)
    assert not faults, "\n".join(faults)


def test_a_hand_that_has_left_the_screen_is_told_in_a_line(page, site):
    gambler, feed = Gambler(), Feed(page, site.url)
    gambler.deal({1: "AsKs", 2: "QhQd"})
    gambler.host("misdeal")
    feed.push(gambler.see().model_dump(mode="json"))
    expect(page.locator(".notice")).to_contain_text("Hand 1: Misdeal")
    gambler.deal({1: "7c7d", 2: "8c8d"})
    feed.push(gambler.see().model_dump(mode="json"))
    expect(page.get_by_role("status")).to_have_text("Hand 1: Misdeal")
