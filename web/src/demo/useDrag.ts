import { useState } from "preact/hooks";

const SLACK_PX = 6; // Less than this is a tap.

interface Drag {
  tag: string;
  x: number;
  y: number;
  /** It is over this spot. */
  over?: string;
}

/**
 * It uses pointer events, since HTML's own dragging does not answer to a finger.
 * A card that is let go on the baize, but on no spot, goes back to where it was.
 */
export function useDrag(drop: (tag: string, spot?: string) => void) {
  const [drag, setDrag] = useState<Drag>();

  function press(tag: string, { x: x0, y: y0, button }: PointerEvent) {
    if (button) return;
    const held = new AbortController();
    const listen = (
      kind: "pointermove" | "pointerup" | "pointercancel",
      then: (event: PointerEvent) => void,
    ) => addEventListener(kind, then, { signal: held.signal });
    let last: Drag | undefined;
    function end() {
      held.abort();
      setDrag(undefined);
    }
    listen("pointermove", ({ x, y }) => {
      if (!last && Math.hypot(x - x0, y - y0) < SLACK_PX) return;
      const over = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-spot]");
      last = { tag, x, y, over: over?.dataset.spot };
      setDrag(last);
    });
    listen("pointerup", ({ x, y }) => {
      end();
      const onBaize = document.elementFromPoint(x, y)?.closest(".baize");
      if (last && (last.over || !onBaize)) drop(tag, last.over);
    });
    listen("pointercancel", end);
  }

  return { drag, press };
}
