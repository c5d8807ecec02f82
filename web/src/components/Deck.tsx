import { RANKS, SUITS, spoken } from "../cards";
import { GAMES } from "../games";
import { useArrows } from "../useArrows";
import { Card } from "./Card";
import "./Deck.css";

interface DeckProps {
  game?: string;
  /** These are somewhere else, but can still be picked. */
  taken: string[];
  pick(face: string): void;
  press?(face: string, event: PointerEvent): void;
}

/** The deck is one stop for the Tab key, and the arrow keys move within it. */
export function Deck({ game, taken, pick, press }: DeckProps) {
  const ranks = RANKS.filter((rank) => GAMES[game ?? ""]?.ranks?.includes(rank) ?? true);
  const faces = Object.keys(SUITS).flatMap((suit) => ranks.map((rank) => rank + suit));
  const { moveFocus, tabStop } = useArrows(ranks.length, faces.length);
  return (
    <fieldset
      class="deck"
      style={{ "--ranks": ranks.length }}
      aria-label="The deck"
      onKeyDown={moveFocus}
    >
      {faces.map((face, n) => (
        <button
          key={face}
          type="button"
          class="bare"
          aria-label={spoken(face)}
          aria-pressed={taken.includes(face)}
          onClick={() => pick(face)}
          onPointerDown={(event) => press?.(face, event)}
          {...tabStop(n)}
        >
          <Card face={face} />
        </button>
      ))}
    </fieldset>
  );
}
