// The history and the report share this wording.

import type { HandSummary, NightSummary } from "#schema";
import { couldNotTell, count, counted, named } from "../words";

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

export function listed(players: { name: string }[]): string {
  return new Intl.ListFormat("en-GB").format(players.map(named));
}

const NO_WINNER: Record<string, string> = {
  misdeal: "A misdeal",
  unfinished: "Not played out",
  "not shown": "The cards were not shown",
};

export function resultOf({ seats, ending }: HandSummary): string {
  const winners = seats.filter((seat) => seat.winner);
  const who = listed(winners.map((seat) => seat.player));
  if (ending === "unsure")
    return couldNotTell(seats.filter((seat) => seat.unsure).map((seat) => seat.player));
  if (ending === "awarded") return `${who} ${winners[1] ? "shared it" : "won"}, said the host`;
  if (!winners[0]) return NO_WINNER[ending] ?? "";
  if (winners[1]) return `${who} shared it`;
  if (ending === "folds") return `${who} won: the others folded`;
  if (!winners[0].cards.length) return `${who} won without showing`;
  return winners[0].hand_name ? `${who} won: ${winners[0].hand_name}` : `${who} won`;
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
