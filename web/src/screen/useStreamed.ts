import { useEffect } from "preact/hooks";
import type { Snapshot } from "#schema";

const STORED = "delayed key";

/**
 * Says whether this is the delayed view, which may be on a stream and so must show no error.
 * The browser remembers it, since the table can't say what a replaced key was for.
 */
export function useStreamed(key: string | null, snapshot?: Snapshot): boolean {
  const delayed = snapshot?.view === "delayed";
  useEffect(() => {
    if (key && delayed) localStorage.setItem(STORED, key);
  }, [key, delayed]);
  return delayed || (key !== null && localStorage.getItem(STORED) === key);
}
