import { useState } from "preact/hooks";

/** Makes a grid one stop for the Tab key. It takes `moveFocus`, and each button its `tabStop`. */
export function useArrows(columns: number, size: number) {
  const [at, setAt] = useState(0);
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };

  function moveFocus(event: KeyboardEvent) {
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelectorAll("button")[at + step]?.focus();
  }

  const tabStop = (n: number) => ({ tabIndex: n === at % size ? 0 : -1, onFocus: () => setAt(n) });
  return { moveFocus, tabStop };
}
