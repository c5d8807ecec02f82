"""The TV and the overlay are for Chromium 79, and a browser that is too old is told so."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.pages import Feed
from tests.web.states import Layout, states

WEB = Path(__file__).parents[2] / "web"
NODE = Path(sys.executable).with_name("node")
TOO_NEW = {
    "await.js": "await fetch('a')",
    "syntax.js": "window.a?.b",
    "method.js": "window.all.toSpliced(1)",
    "global.js": "structuredClone(1)",
    "element.js": "window.box.replaceChildren()",
    "selector.css": "a:has(b) { color: red }",
    "unit.css": "a { width: 1cqw }",
    "property.css": "a { aspect-ratio: 1 }",
    "keyword.css": "a { overflow-wrap: anywhere }",
    "function.css": "a { color: color-mix(in srgb, red, blue) }",
    "gap.css": "a { display: flex; gap: 1em }",
}
OLD_ENOUGH = {"old.js": "[[1]].flat()", "old.css": "a { display: grid; gap: min(1em, 1vw) }"}
ADVICE = {
    "": "too old.*Chromium 79.*Plug the Pi",
    "overlay?explain": "too old.*Chromium 79",
    "overlay": "^$",
    "odds": "too old.*Update it",
}

# Only a browser can tell these faults, as each takes more than one rule to make.
MISLAID = """all => all.filter(element => {
    const { display, rowGap, columnGap } = getComputedStyle(element);
    if (element.matches("fieldset, button")) return /flex|grid/.test(display);
    return /flex/.test(display) && (rowGap !== "normal" || columnGap !== "normal");
}).map(element => element.className)"""


def test_the_check_names_each_file_that_chromium_79_could_not_run(tmp_path):
    for name, text in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(text)
    command = [NODE, WEB / "compat.mjs", *TOO_NEW, *OLD_ENOUGH]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert {line.split(":")[0] for line in done.stderr.splitlines()} == set(TOO_NEW)
    assert done.returncode == 1


@pytest.mark.parametrize("path", ["", "overlay"], ids=["tv", "overlay"])
def test_no_flex_box_has_a_gap_and_no_control_is_a_grid(page, site, path):
    feed, everything = Feed(page, site.url + path), page.locator("body *")
    for name, state in states(Layout(4, "holdem")).items():
        feed.push(state)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert (name, everything.evaluate_all(MISLAID)) == (name, [])
    page.locator("main").evaluate("e => { e.style.cssText = 'display: flex; gap: 1em' }")
    assert len(everything.evaluate_all(MISLAID)) == 1


@pytest.mark.parametrize("path", ADVICE)
def test_a_browser_that_is_too_old_is_told_what_to_do(page, site, path):
    page.add_init_script("CSS.supports = () => false")
    page.goto(site.url + path)
    expect(page).to_have_title(re.compile("too old"))
    assert re.search(ADVICE[path], page.locator("body").inner_text())
    expect(page.get_by_role("main")).to_have_count(0)


def test_a_television_needs_less_than_the_other_pages(page, site):
    page.add_init_script("CSS.supports = feature => !feature.includes('color-mix')")
    page.goto(site.url)
    expect(page.get_by_text("Waiting for the deal").or_(page.locator(".claim"))).to_be_visible()
