"""Makes docs/hand.gif, by dealing a recorded hand on the demo's simulated readers.

It is from the final table of event 43 at the 2023 World Series of Poker, as the phh-dataset of the
University of Toronto Computer Poker Research Group records it.
"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PIL.Image import Quantize
from playwright.sync_api import sync_playwright

from tests.support import Daemon, run
from tests.web import chromium

FILE = Path(__file__).parents[2] / "docs" / "hand.gif"
SIZE = {"width": 1120, "height": 630}
FRAME_MS, MOTION_MS = 60, 540

HANDS = {"Ashton": "8d3s", "Tong": "9d9c", "Obst": "6c5h", "Shakerchi": "Js4h", "Rast": "AcKc"}
DEAL = "".join(
    f"place seat{n}a {cards[:2]}\nplace seat{n}b {cards[2:]}\n"
    for n, cards in enumerate(HANDS.values(), 1)
)
# A script, and for how many milliseconds what comes of it is shown.
BEATS = [
    (DEAL, 1600),
    ("place muck 6c5h", 200),
    ("place muck Js4h", 200),
    ("place muck 8d3s", 1300),
    ("place board1 2c\nplace board2 8c\nplace board3 Th", 2800),
    ("place board4 Ah", 2600),
    ("place board5 6d", 1600),
    ("host reveal", 3600),
]

# Each motion is stopped as it begins, and stepped through, so that no frame is dropped.
HOLD = """new MutationObserver(() => document.getAnimations().forEach(each => each.pause()))
    .observe(document.body, {subtree: true, childList: true, attributes: true})"""
SEEK = """ms => document.getAnimations().forEach(each =>
    ms < each.effect.getComputedTiming().endTime ? (each.currentTime = ms) : each.finish())"""


def film(page, demo):
    """Each picture, and how long it lasts."""
    page.locator(".footnote a, .dealer").evaluate_all("all => all.forEach(e => e.remove())")
    page.evaluate(HOLD)
    for script, hold_ms in BEATS:
        demo.sim(f"{script}\nwait 2.5").raise_for_status()
        for ms in range(FRAME_MS, MOTION_MS + 1, FRAME_MS):
            page.evaluate(SEEK, ms)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            yield picture, hold_ms if ms == MOTION_MS else FRAME_MS


def save(frames):
    """With one palette for all, only what moves is stored again."""
    pictures, lengths = zip(*frames, strict=True)
    held = [picture for picture, ms in frames if ms != FRAME_MS]
    strip = Image.frombytes(
        "RGB", (SIZE["width"], SIZE["height"] * len(held)), b"".join(p.tobytes() for p in held)
    )
    # One method gives the felt enough shades, and the other keeps the small bright things.
    common, rare = (strip.quantize(127, way) for way in (Quantize.MEDIANCUT, Quantize.MAXCOVERAGE))
    palette = Image.new("P", (1, 1))
    palette.putpalette(common.getpalette() + rare.getpalette())
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    first.save(FILE, save_all=True, append_images=rest, duration=lengths, loop=0)


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        Path(folder, "table.toml").write_text(f"[table]\nseats = {len(HANDS)}\nmuck = true\n")
        with Daemon("demo", "--manual", "--data", folder) as demo:
            run("links", "--data", folder)  # which takes the claim code off the screen
            for seat, name in enumerate(HANDS, 1):
                run("players", "seat", seat, name, "--data", folder)
            browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
            page = browser.new_page(viewport=SIZE)
            page.goto(demo.url)
            page.get_by_text("Waiting for the deal").wait_for()
            page.get_by_text(name).wait_for()
            frames = list(film(page, demo))
    dealt = MOTION_MS // FRAME_MS - 1  # a viewer that does not play it shows the first frame
    save(frames[dealt:] + frames[:dealt])
    print(f"Wrote {FILE.name}: {len(frames)} frames, {FILE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
