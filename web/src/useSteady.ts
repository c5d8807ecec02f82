import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 450;

/** Says whether the state has lasted long enough that a tap was meant for it. */
export function useSteady(state: string, atFirst = true): boolean {
  const [steady, setSteady] = useState(atFirst ? state : undefined);
  useEffect(() => {
    if (steady === state) return;
    setSteady(undefined);
    const timer = setTimeout(() => setSteady(state), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [state]);
  return steady === state;
}
