import "./Card.css";

// On a 100 by 100 grid.
const SUITS: Record<string, { name: string; path: string }> = {
  s: {
    name: "spades",
    path: "M50 2C38 22 6 38 6 61c0 21 26 27 39 9-1 13-5 21-12 28h34c-7-7-11-15-12-28 13 18 39 12 39-9C94 38 62 22 50 2Z",
  },
  h: {
    name: "hearts",
    path: "M50 96C38 74 4 56 4 30 4 2 42-2 50 25 58-2 96 2 96 30c0 26-34 44-46 66Z",
  },
  d: { name: "diamonds", path: "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z" },
  c: {
    name: "clubs",
    path: "M36 41a22 22 0 1 1 28 0 22 22 0 1 1-9 29c1 13 5 21 12 28H33c7-7 11-15 12-28a22 22 0 1 1-9-29Z",
  },
};

const RANKS: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** Such as "ace of spades". */
export function spoken([rank = "", letter = ""]: string): string {
  return `${RANKS[rank] ?? rank} of ${SUITS[letter]?.name}`;
}

export type Faceless = "back" | "unknown" | "spot";

/** A face such as "As", or else the back of a hidden card, an unread card or an empty spot. */
export function Card({ face, faceless = "spot" }: { face?: string; faceless?: Faceless }) {
  const [rank = "", letter = ""] = face ?? "";
  const suit = SUITS[letter];
  if (!face || !suit) {
    if (faceless === "spot") return <div class="card spot" />;
    const label = faceless === "back" ? "hidden card" : "unknown card";
    return <div class={`card ${faceless}`} role="img" aria-label={label} />;
  }
  return (
    <svg
      key={face}
      class={`card face ${suit.name}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={spoken(face)}
    >
      <text x="50" y="64" font-size="72" text-anchor="middle">
        {rank === "T" ? "10" : rank}
      </text>
      <path d={suit.path} transform="translate(24 77) scale(.52)" />
    </svg>
  );
}
