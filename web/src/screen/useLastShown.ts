import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Replay } from "#schema";
import { request } from "../api";
import { lengthMs } from "../frames";

const RESULT_MS = 6000;
const INTERVAL_MS = 10_000; // Between replays, the room sees the stacks and the claim code.

/** Plays that hand over and over. There is no frame while the table itself is to be shown. */
export function useLastShown(hand: number | null): Frame | undefined {
  const [showing, setShowing] = useState<{ hand: number; frame?: Frame }>();

  useLayoutEffect(() => {
    if (hand === null) return;
    let wanted = true;
    let timer: number | undefined;
    const play = (frames: Frame[], n: number) => {
      const frame = frames[n];
      const ms = !frame ? INTERVAL_MS : frames[n + 1] ? lengthMs(frame) : RESULT_MS;
      setShowing({ hand, frame });
      timer = setTimeout(() => play(frames, frame ? n + 1 : 0), ms);
    };
    request("GET", "history/last-shown")
      .then((reply) => reply.json())
      .then(({ frames }: Replay) => wanted && play(frames, 0))
      .catch(() => {}); // The table's own picture stays.
    return () => {
      wanted = false;
      clearTimeout(timer);
      setShowing(undefined);
    };
  }, [hand]);

  // The render that comes before the clean-up must already be the table's.
  return showing?.hand === hand ? showing.frame : undefined;
}
