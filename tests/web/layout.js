// Lists what overlaps or is cut off. With `fixed`, the page must also fit the window's height.
async (fixed) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await frame();
  if (document.fonts.status !== "loaded") await document.fonts.ready.then(frame);
  for (const animation of document.getAnimations()) animation.finish();

  const SOLID = ".card, .icon, .badge, img, input, select";
  const PANELS = ".plate, .outs, .board, .graph, .notice, .player, .card-field, .reader";
  const HOLDERS = `${PANELS}, .fit, .seat, .beside-board, .centre, header, footer, button, .panel, .stage`;
  // These lie over other things on purpose.
  const LAYERED = ".board .icon, .pile, .dragged, .tools .deck, .toast, .actions, .console > footer, .sheet .urgent";
  const SLACK = 1.01;

  // An open sheet covers the rest of the page.
  const root = document.querySelector("dialog[open]") ?? document.body;
  const marks = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || element.closest(SOLID)) continue;
    const range = document.createRange();
    range.setStart(text, text.data.search(/\S/));
    range.setEnd(text, text.data.trimEnd().length);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // The font's box is taller than its letters.
      const box = { left, right, top: top + height * 0.24, bottom: bottom - height * 0.18 };
      if (right - left > SLACK) marks.push({ element, box, name: text.data.trim() });
    }
  }
  const whole = (element) => ({
    element,
    box: element.getBoundingClientRect(),
    name: `.${element.getAttribute("class")} ${element.ariaLabel ?? ""}`,
  });
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  marks.push(...shown(SOLID).map(whole));
  // The console scrolls behind its own bars.
  const pane = document.querySelector(".scroller") ?? document.querySelector(".console > main");
  const behindBars = ({ element, box }) =>
    pane?.contains(element) && box.bottom > pane.getBoundingClientRect().bottom;
  const panels = shown(PANELS).map(whole);

  const faults = [];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const inside = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) < SLACK;
  const nested = (a, b) => a.contains(b) || b.contains(a);

  for (const all of [marks.filter(({ element }) => !element.closest(LAYERED)).filter((mark) => !behindBars(mark)), panels]) {
    for (const [n, a] of all.entries()) {
      for (const b of all.slice(n + 1)) {
        if (overlap(a.box, b.box) && !(all === panels && nested(a.element, b.element))) {
          faults.push(`${a.name} overlaps ${b.name}`);
        }
      }
    }
  }
  const width = document.documentElement.clientWidth;
  const view = { left: 0, right: width, top: -scrollY, bottom: fixed ? innerHeight : Infinity };
  for (const { element, box, name } of [...marks, ...panels]) {
    if (!inside(box, view)) faults.push(`${name} is off the screen`);
    for (let at = element.closest(HOLDERS); at; at = at.parentElement.closest(HOLDERS)) {
      if (!inside(box, at.getBoundingClientRect())) faults.push(`${name} leaves ${whole(at).name}`);
    }
  }
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  if (fixed && document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return marks.length ? faults : ["the page is blank"];
}
