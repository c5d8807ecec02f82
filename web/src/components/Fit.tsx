import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fit.css";

const STEP = 0.92;
const SMALLEST = 0.2;

function fit(box: HTMLElement) {
  const text = box.firstElementChild as HTMLElement;
  const spills = () => text.offsetHeight > box.clientHeight || text.scrollWidth > box.clientWidth;
  text.style.fontSize = "";
  for (let scale = STEP; scale > SMALLEST && spills(); scale *= STEP) {
    text.style.fontSize = `${scale}em`;
  }
}

interface FitProps {
  text: string;
  /** Its children stand side by side, on one line. */
  row?: boolean;
  children?: ComponentChildren;
}

/** The text shrinks and wraps to a box of fixed size, so that it is whole and moves nothing. */
export function Fit({ text, row, children = text }: FitProps) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const refit = () => box.current && fit(box.current);
    const observer = new ResizeObserver(refit); // It first calls before the next paint.
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [text]);
  return (
    <span ref={box} class="fit">
      <span class={row ? "one-line inline" : ""}>{children}</span>
    </span>
  );
}
