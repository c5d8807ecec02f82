// Between hands the TV takes turns: the table, the replay if that is set, and the recap.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Replay, Report, Snapshot } from "#schema";
import { request } from "../api";
import { lengthMs } from "../frames";

const TABLE_MS = 12_000; // The room reads the result, the stacks and the claim code.
const RESULT_MS = 6000;
const RECAP_MS = 20_000;
const RETRY_MS = 60_000;
const NIGHT_GAP_S = 6 * 3600;

export interface Scene {
  ms: number;
  frame?: Frame;
  /** `swing` is the end of the last hand that was shown. */
  recap?: { swing?: Snapshot; report?: Report };
}

function isBetweenHands(snapshot: Snapshot): boolean {
  const { view, street, over, replay, outcome, claimed, has_deck, warming_up } = snapshot;
  if (view === "delayed" || warming_up || outcome?.kind === "unsure") return false;
  return over || replay !== null || (street === "idle" && claimed && has_deck);
}

/** Without an answer, the TV leaves that part out. */
function ask<T>(path: string): Promise<T | undefined> {
  return request("GET", `history/${path}`)
    .then((reply) => reply.json())
    .catch(() => undefined);
}

function replayOf({ frames }: Replay): Scene[] {
  return frames.map((frame, n) => ({ frame, ms: frames[n + 1] ? lengthMs(frame) : RESULT_MS }));
}

/** Last week's hands are not news. */
function recapOf(shown?: Replay, latest?: Report): Scene[] {
  const isTonight = (dated: boolean, at: number) => !dated || Date.now() / 1000 - at < NIGHT_GAP_S;
  const report =
    latest && isTonight(latest.night.dated, latest.night.ended_at) ? latest : undefined;
  const recent = shown && isTonight(shown.hand.dated, shown.hand.began_at);
  const swing = recent ? shown.frames[shown.frames.length - 1]?.snapshot : undefined;
  return swing || report ? [{ recap: { swing, report }, ms: RECAP_MS }] : [];
}

/** There is no scene while the table itself is to be shown, as it is first after any change. */
export function useBetweenHands(snapshot?: Snapshot): Scene | undefined {
  const [showing, setShowing] = useState<{ table: string; scene?: Scene }>();
  const table =
    snapshot &&
    isBetweenHands(snapshot) &&
    JSON.stringify([snapshot.hand, snapshot.seats, snapshot.last_shown, snapshot.replay]);

  useLayoutEffect(() => {
    if (!table) return;
    let wanted = true;
    let timer: number | undefined;
    let shown: Replay | undefined;
    const play = ([scene, ...rest]: Scene[]) => {
      setShowing({ table, scene });
      timer = scene ? setTimeout(play, scene.ms, rest) : setTimeout(begin, TABLE_MS);
    };
    const begin = async () => {
      if (snapshot.last_shown !== null) shown ??= await ask<Replay>("last-shown");
      const recap = recapOf(shown, await ask<Report>("report"));
      const scenes = [...(shown && snapshot.replay !== null ? replayOf(shown) : []), ...recap];
      if (wanted) play(scenes.length ? scenes : [{ ms: RETRY_MS }]);
    };
    timer = setTimeout(begin, TABLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setShowing(undefined);
    };
  }, [table]);

  // The render that comes before the clean-up must already be the table's.
  return showing && showing.table === table ? showing.scene : undefined;
}
