import { useEffect, useRef } from "preact/hooks";

/** Moves the focus here when a step changes, or a screen reader would be left on nothing. */
export function useFocus<T extends HTMLElement>(step: unknown, atFirst = false) {
  const element = useRef<T>(null);
  const due = useRef(atFirst);
  useEffect(() => {
    if (due.current) element.current?.focus();
    due.current = true;
  }, [step]);
  return element;
}
