import type { Snapshot } from "../snapshot";
import { Card } from "./Card";
import "./Board.css";

/** The board, and under it the cards that are not part of it: earlier runs, or a rabbit hunt. */
export function Board({ board, rabbit, earlier_runs, seats }: Snapshot) {
  const asides = earlier_runs.map(({ board, winners }, n) => {
    const names = winners.map((seat) => seats[seat - 1]?.name).join(" and ");
    return { label: `Run ${n + 1}`, note: names && `: ${names}`, cards: board };
  });
  if (rabbit.length) asides.push({ label: "Rabbit hunt", note: "", cards: rabbit });
  return (
    <div class={`board ${asides.length ? "crowded" : ""}`}>
      <section aria-label="Board">
        {[0, 1, 2, 3, 4].map((n) => (
          <Card key={n} face={board[n]} />
        ))}
      </section>
      {asides.slice(-1).map(({ label, note, cards }) => (
        <section key={label} class="aside" aria-label={label}>
          <h2>
            {label}
            {note}
          </h2>
          {cards.map((face) => (
            <Card key={face} face={face} />
          ))}
        </section>
      ))}
    </div>
  );
}
