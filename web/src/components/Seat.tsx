import type { SeatState } from "../snapshot";
import { percent } from "../words";
import { Card, type Faceless } from "./Card";
import "./Seat.css";

const LIKELY_SPLIT = 0.1;

function note({ status, winner, leader, tie }: SeatState): string {
  if (status !== "live") return "";
  if (winner) return tie ? "Splits the pot" : "Wins";
  if (tie !== null && tie >= LIKELY_SPLIT) return `Split ${percent(tie)}%`;
  return leader ? "Favourite" : "";
}

function faceless({ cards_read, unknown }: SeatState, n: number): Faceless {
  if (n >= 2 - unknown) return "unknown";
  return n < cards_read || unknown ? "back" : "spot";
}

export function HoleCards({ seat }: { seat: SeatState }) {
  return [0, 1].map((n) => <Card key={n} face={seat.cards[n]} faceless={faceless(seat, n)} />);
}

export function Seat({ seat }: { seat: SeatState }) {
  const { name, status, equity, leader } = seat;
  return (
    <section class={`seat ${status} ${leader ? "leader" : ""}`} aria-label={name}>
      <HoleCards seat={seat} />
      <div class="facts">
        <h2>{name}</h2>
        {equity === null ? (
          <p class="status">{{ empty: "", live: "In", folded: "Folded" }[status]}</p>
        ) : (
          <p class="equity">
            {percent(equity)}
            <small>%</small>
          </p>
        )}
        <p class="note">{note(seat)}</p>
      </div>
      <div class="bar" style={{ scale: `${equity ?? 0} 1` }} />
    </section>
  );
}
