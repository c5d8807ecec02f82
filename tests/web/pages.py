"""A browser page of its own for each person, and what is checked on any of them."""

import itertools
from contextlib import contextmanager

from tests.support import PATIENCE_S

TV = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


@contextmanager
def visit(browser, device):
    """Fails if the page throws, opens an alert or breaks its content security policy."""
    errors = []
    with browser.new_context(**device) as context:
        context.set_default_timeout(PATIENCE_S * 1000)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda alert: errors.append(alert))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        yield page
    assert errors == []


def overlapping(page, selector):
    """The pairs of these boxes that overlap. Fails if one sticks out at a side."""
    boxes = page.locator(selector).evaluate_all(
        "all => all.map(box => box.getBoundingClientRect().toJSON())"
    )
    assert all(box["left"] >= 0 and box["right"] <= page.viewport_size["width"] for box in boxes)
    return [
        (a, b)
        for a, b in itertools.combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) >= 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) >= 1
    ]
