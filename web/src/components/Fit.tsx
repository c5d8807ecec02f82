import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fit.css";

const STEP = 0.92;
const SMALLEST = 0.2;

const textOf = (box: Element) => box.firstElementChild as HTMLElement;

function spills(box: Element, scale: number): boolean {
  const text = textOf(box);
  return text.offsetHeight * scale > box.clientHeight || text.scrollWidth > text.clientWidth;
}

/** Smaller letters would have to be shaped again, so the text is set wider and then scaled. */
function shrink(box: Element, scale: number) {
  const css = `width: ${100 / scale}%; transform: scale(${scale})`;
  textOf(box).style.cssText = scale < 1 ? css : "";
}

/** The boxes shrink in step, since each measurement after a change lays the page out again. */
function fit(boxes: Element[]) {
  for (const box of boxes) shrink(box, 1);
  for (let scale = 1; scale * STEP > SMALLEST && boxes.length; scale *= STEP) {
    boxes = boxes.filter((box) => spills(box, scale));
    for (const box of boxes) shrink(box, scale * STEP);
  }
}

// It first reports a box just before the next paint.
const observer = new ResizeObserver((entries) => fit(entries.map(({ target }) => target)));
document.fonts.addEventListener("loadingdone", () => fit([...document.querySelectorAll(".fit")]));

interface FitProps {
  text: string;
  /** Its children stand side by side, on one line. */
  row?: boolean;
  children?: ComponentChildren;
}

/** The text shrinks and wraps to a box of fixed size, so that it is whole and moves nothing. */
export function Fit({ text, row, children = text }: FitProps) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as Element;
    observer.observe(box);
    return () => observer.unobserve(box);
  }, [text]);
  return (
    <span ref={ref} class="fit">
      <span class={row ? "one-line" : ""}>{children}</span>
    </span>
  );
}
