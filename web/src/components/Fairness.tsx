import type { Snapshot } from "#schema";
import { counted, duration } from "../words";
import "./Fairness.css";

function viewers(now: number, peak: number, kind: string): string {
  return counted(now, `${kind} viewer`) + (peak > now ? ` (${peak} earlier in this hand)` : "");
}

/** Lists the ways to see the cards, and whether each is open. Only the room and phones are told. */
export function fairness(snapshot: Snapshot): [string, boolean][] {
  const { live_viewers, live_viewers_peak, delayed_viewers, delayed_viewers_peak } = snapshot;
  const { delay_s, publishing, cards_to_phones } = snapshot;
  if (live_viewers === null) return [];
  const delayed = viewers(delayed_viewers ?? 0, delayed_viewers_peak ?? 0, "delayed");
  const all: [string, boolean][] = [
    [viewers(live_viewers ?? 0, live_viewers_peak ?? 0, "live"), !!live_viewers_peak],
  ];
  if (delayed_viewers_peak) all.push([`${delayed}, ${duration(delay_s)} behind`, true]);
  if (cards_to_phones) all.push(["Phones get their own cards", true]);
  all.push([publishing ? "Every hand is published" : "Hands are not published", publishing]);
  return all;
}

export function Fairness(snapshot: Snapshot) {
  const all = fairness(snapshot);
  if (!all.length) return null;
  return (
    <ul class="fairness" aria-label="Who can see the cards">
      {all.map(([text, open]) => (
        <li key={text} class={open ? "open" : ""}>
          {text}
        </li>
      ))}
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
