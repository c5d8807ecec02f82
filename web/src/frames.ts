// The TV and the history both play a replay's frames by these rules.

import type { Frame } from "#schema";
import { names } from "./words";

const MOVE_MS = 1500;
const CARDS_MS = 3000; // There are new odds to read.

export function captionOf({
  seat,
  caption,
  snapshot,
}: Pick<Frame, "seat" | "caption" | "snapshot">): string {
  return `${names(snapshot.seats.filter((each) => each.seat === seat))} ${caption}`.trim();
}

export function lengthMs({ seat }: Frame): number {
  return seat === null ? CARDS_MS : MOVE_MS;
}
