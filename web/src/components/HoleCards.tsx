import type { SeatState } from "#schema";
import { Card, type Faceless } from "./Card";

interface HoleCardsProps {
  seat: SeatState;
  /** This many cards make a hand. */
  size: number;
  winning?: string[];
}

function faceless({ cards_read, unknown }: SeatState, size: number, n: number): Faceless {
  if (n >= size - unknown) return "unknown";
  return n < cards_read || unknown ? "back" : "spot";
}

export function HoleCards({ seat, size, winning }: HoleCardsProps) {
  return (
    <span class={`cards hole of-${size}`}>
      {Array.from({ length: size }, (_, n) => (
        <Card key={n} face={seat.cards[n]} faceless={faceless(seat, size, n)} winning={winning} />
      ))}
    </span>
  );
}

/** Returns the five cards of each winner who has shown a hand. */
export function winningCards(seats: SeatState[]): string[] {
  return seats.flatMap((seat) => (seat.winner ? seat.best_five : []));
}
