import type { BetEntry } from "#schema";

const STORED = "buy-in";
const USUAL_BIG_BLINDS = 100;

/** The table keeps no buy-in, so this phone remembers the last. */
export function usualBuyIn({ blinds }: BetEntry): number {
  return Number(localStorage.getItem(STORED)) || USUAL_BIG_BLINDS * Number(blinds?.[1] ?? 2);
}

export function rememberBuyIn(typed: string) {
  localStorage.setItem(STORED, typed.replace(/\D/g, ""));
}
