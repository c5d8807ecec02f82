"""The TV's page in Chromium at 1920 x 1080: how soon it paints, its memory, and its size.

It is pushed every snapshot of a sloppy ten-seat night over a real socket. The peer is a bare page
that has no script but the socket's, and prints each snapshot as text.
"""

import asyncio
import gzip
import itertools
import multiprocessing
import re
import socket
import statistics
import sys
from random import Random

import socketio
import uvicorn
from fastapi.responses import HTMLResponse
from playwright.sync_api import sync_playwright

import web
from table import settings
from table.events import Seated
from table.secrecy import View
from table.sim import decks
from table.sim.sloppy import Habits, SloppyDealer
from table.storage.players import Player
from tests.web import chromium
from tests.web.pages import TV
from tests.web.states import AWKWARD, USUAL, Stage

THROTTLE, TIMED_HANDS, DEALT_HANDS, HANDS = 6, 20, 100, 1000
GAP_MS = 250  # between the timed snapshots: a seat's motions have just ended, and others have not
TARGET_MS, FLAT_MB, TARGET_KB = 100, 1, 150

# A snapshot is on the screen when the frame after the one that drew it begins.
WATCH = """
const frame = () => new Promise(requestAnimationFrame);
let wire, arrived;
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    wire = this;
    this.addEventListener("message", (event) => {
      if (event.data.startsWith("40")) window.connected = true;
      if (event.data.startsWith("42")) arrived(event);
    });
  }
};
async function next() {
  wire.send('42["next"]');
  return new Promise((done) => { arrived = done; });
}
window.timed = async (gap) => {
  const { data, timeStamp } = await next();
  const drawn = `[data-seq="${data.match(/"seq":(\\d+)/)[1]}"]`;
  do await frame(); while (!document.querySelector(drawn));
  await frame();
  const ms = performance.now() - timeStamp;
  await new Promise((done) => setTimeout(done, gap));
  return [ms, +data.match(/"hand":(\\d+)/)[1]];
};
window.hurried = async (until) => {
  for (let n = 1; +(await next()).data.match(/"hand":(\\d+)/)[1] < until; n++) {
    if (n % 8 === 0) await frame();
  }
};
"""
BARE = """<body style="overflow-wrap: anywhere"><script>
const bare = new WebSocket(`ws://${location.host}/socket.io/?EIO=4&transport=websocket`);
bare.onmessage = ({ data }) => {
  if (data === "2" || data[0] === "0") return bare.send(data === "2" ? "3" : "40");
  document.body.textContent = data;
  document.body.dataset.seq = data.match(/"seq":(\\d+)/)?.[1];
};
</script>"""


def night():
    """Each snapshot of the live view. Someone new sits down for every hand."""
    stage, seq = Stage(settings.check({"table": {"seats": 10, "muck": True}})), 0
    stage.table.enrol(decks.CARDS, {})
    names, seated = itertools.cycle(USUAL + AWKWARD[:4]), {}
    dealer = SloppyDealer(stage.table.settings, Habits(take_a_break=0), Random(1))
    for n, hand in enumerate(dealer.hands()):
        seated[n % 10 + 1] = Player(n, next(names))
        stage.table.append(Seated(stage.table.now, seated))
        cues, now = sorted(hand.cues, key=lambda cue: cue.at), 0
        while cues or now < hand.seconds:
            while cues and cues[0].at <= now:
                stage.readers.make(cues.pop(0).move)
            now += stage.wait(0.1)
            if seq != (seq := stage.table.snapshot(View.LIVE).seq):
                yield stage.look()


def over_and_over(snapshots):
    """The night takes far longer to deal than to draw, so it is dealt once and renumbered."""
    for n, snapshot in enumerate(itertools.cycle(snapshots)):
        yield snapshot | {"seq": n, "hand": snapshot["hand"] + n // len(snapshots) * DEALT_HANDS}


def serve(listener, snapshots):
    server, nights = socketio.AsyncServer(async_mode="asgi", ping_interval=3), {}

    @server.on("next")
    async def push(sid):
        await server.emit("state", next(nights.setdefault(sid, over_and_over(snapshots))), to=sid)

    files = {"/": str(web.STATIC / "tv.html"), "/assets": str(web.STATIC)}
    app = socketio.ASGIApp(server, HTMLResponse(BARE), static_files=files)
    asyncio.run(
        uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off")).serve([listener])
    )


def open_page(browser, url):
    page = browser.new_page(**TV)
    page.add_init_script(WATCH)
    page.goto(url)
    page.wait_for_function("window.connected")
    return page, page.context.new_cdp_session(page)


def paint_times(browser, url, motion="no-preference"):
    page, tools = open_page(browser, url)
    page.emulate_media(reduced_motion=motion)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    timed = iter(lambda: page.evaluate("timed", GAP_MS), None)
    ms = [ms for ms, _ in itertools.takewhile(lambda each: each[1] <= TIMED_HANDS, timed)]
    page.close()
    return {
        "snapshots": len(ms),
        f"within {TARGET_MS} ms, %": 100 * sum(each <= TARGET_MS for each in ms) / len(ms),
        "median, ms": statistics.median(ms),
        "95th percentile, ms": statistics.quantiles(ms, n=20)[-1],
        "99th percentile, ms": statistics.quantiles(ms, n=100)[-1],
        "slowest, ms": max(ms),
    }


def memory(browser, url):
    page, tools = open_page(browser, url)
    for hand in (DEALT_HANDS, HANDS // 2, HANDS):
        page.evaluate("hurried", hand)
        page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")
        tools.send("HeapProfiler.collectGarbage")
        heap, counters = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
        mb = (heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6
        yield hand, mb, counters["nodes"], counters["jsEventListeners"]


def compressed_kb():
    names = re.findall(r'"assets/(\w+\.(?:js|css))"', (web.STATIC / "tv.html").read_text())
    return {name: len(gzip.compress((web.STATIC / name).read_bytes())) / 1000 for name in names}


def main():
    sizes = compressed_kb()
    parts = ", ".join(f"{name} {kb:.0f}" for name, kb in sizes.items())
    print(f"The TV's script and styles, gzipped: {sum(sizes.values()):.0f} kB ({parts})")

    snapshots = list(itertools.takewhile(lambda each: each["hand"] <= DEALT_HANDS, night()))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        multiprocessing.Process(target=serve, args=(listener, snapshots), daemon=True).start()
        url = "http://{}:{}/".format(*listener.getsockname())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        ours, still = paint_times(browser, url), paint_times(browser, url, motion="reduce")
        bare = paint_times(browser, f"{url}bare")
        print(f"{f'{THROTTLE}x throttle':24}{'TV':>8}{'still':>8}{'bare':>8}{'TV/bare':>8}")
        for what in ours:
            times = "".join(f"{each[what]:8.0f}" for each in (ours, still, bare))
            print(f"{what:24}{times}{ours[what] / bare[what]:8.1f}")
        heaps = []
        for hand, mb, nodes, listeners in memory(browser, url):
            print(f"At hand {hand:4}: {mb:.2f} MB of heap, {nodes} nodes, {listeners} listeners")
            heaps.append(mb)
    if (
        ours["99th percentile, ms"] > TARGET_MS
        or heaps[-1] - heaps[0] > FLAT_MB
        or sum(sizes.values()) > TARGET_KB
    ):
        sys.exit(f"The targets are {TARGET_MS} ms, {FLAT_MB} MB of growth and {TARGET_KB} kB.")


if __name__ == "__main__":
    main()
