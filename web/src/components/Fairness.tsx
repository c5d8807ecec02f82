import type { Snapshot } from "../snapshot";
import { counted, duration } from "../words";
import "./Fairness.css";

function viewers(now: number, peak: number, kind: string): string {
  return counted(now, `${kind} viewer`) + (peak > now ? ` (${peak} earlier in this hand)` : "");
}

/** Who else can see the cards. Only the room view is told. */
export function Fairness(snapshot: Snapshot) {
  const { live_viewers, live_viewers_peak, delayed_viewers, delayed_viewers_peak } = snapshot;
  const { delay_s, publishing } = snapshot;
  return (
    <ul class="fairness" aria-label="Who can see the cards">
      <li class={live_viewers_peak ? "open" : ""}>
        {viewers(live_viewers ?? 0, live_viewers_peak ?? 0, "live")}
      </li>
      {!!delayed_viewers_peak && (
        <li class="open">
          {viewers(delayed_viewers ?? 0, delayed_viewers_peak, "delayed")}, {duration(delay_s)}{" "}
          behind
        </li>
      )}
      <li class={publishing ? "open" : ""}>
        {publishing ? "Every hand is published" : "Hands are not published"}
      </li>
    </ul>
  );
}

export function Announcements({ announcements }: Snapshot) {
  if (!announcements.length) return null;
  return (
    <div class="announcements" role="alert">
      {announcements.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
