// The table spells cards as "As" and "Td".

/** It stands for a board card that was not read. */
export const UNREAD = "??";

export const RANKS = [..."AKQJT98765432"];
export const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" } as const;

const COURT: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };

export function suitOf(face: string) {
  return SUITS[face[1] as keyof typeof SUITS];
}

/** A ten is printed as 10. */
export function rankOf([rank = ""]: string): string {
  return rank === "T" ? "10" : rank;
}

/** Returns such as "7♥". */
export function printed(face: string): string {
  return rankOf(face) + "♠♥♦♣".charAt("shdc".indexOf(face.charAt(1)));
}

/** Returns words such as "ace of spades". */
export function spoken(face: string): string {
  if (face === UNREAD) return "unknown card";
  return `${COURT[rankOf(face)] ?? rankOf(face)} of ${suitOf(face)}`;
}

/** Returns the cards in "AsKs" or "10h, q♦", or null for anything else, such as a range. */
export function cardsIn(text: string): string[] | null {
  const plain = text
    .toLowerCase()
    .replace(/[♠♥♦♣]\ufe0f?/g, (symbol) => "shdc".charAt("♠♥♦♣".indexOf(symbol.charAt(0))))
    .replace(/10/g, "t")
    .replace(/\s/g, "")
    .replace(/^(..,)+(..)?$/, (list) => list.replace(/,/g, "")) // "AsKs,QhQd" is a range.
    .replace(/\?\?/g, "");
  if (!/^([2-9tjqka][shdc])*$/.test(plain)) return null;
  return (plain.match(/../g) ?? []).map((face) => face.charAt(0).toUpperCase() + face[1]);
}
