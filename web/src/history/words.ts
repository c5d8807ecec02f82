// The history and the report share this wording.

import type { NightSummary, Who } from "#schema";
import { count, counted, named } from "../words";

// An English browser knows its reader's order of day and month.
const LOCALE = navigator.language.startsWith("en") ? undefined : "en-GB";

export function dateOf(unix: number, parts: Intl.DateTimeFormatOptions = { dateStyle: "full" }) {
  return new Date(unix * 1000).toLocaleString(LOCALE, parts);
}

export function timeOf(unix: number): string {
  return dateOf(unix, { timeStyle: "short" });
}

export function handsAndTimes({ hands, began_at, ended_at }: NightSummary): string {
  const times = new Set([began_at, ended_at].map(timeOf));
  return `${counted(hands, "hand")} · ${[...times].join(" to ")}`;
}

export function listed(players: Who[]): string {
  return new Intl.ListFormat("en-GB").format(players.map(named));
}

export function signed(n: number, digits = count(Math.abs(n))): string {
  return (n > 0 ? "+" : n < 0 ? "−" : "") + digits;
}

export function tone(n: number): string {
  return n > 0 ? "good" : n < 0 ? "bad" : "";
}

export function onStreet(street: string): string {
  return street === "preflop" ? "before the flop" : `on the ${street}`;
}
