import type { Snapshot } from "#schema";
import { Card, Cards } from "../components/Card";
import { Fit } from "../components/Fit";
import { winningCards } from "../components/HoleCards";
import { Icon } from "../components/Icon";
import { names } from "../words";
import "./Board.css";

const ROOM_FOR_ASIDES = 2;

export function Board({ board, seats, readers }: Snapshot) {
  const winning = winningCards(seats);
  return (
    <fieldset class="board" aria-label="Board">
      {[0, 1, 2, 3, 4].map((n) => (
        <div key={n}>
          <Card face={board[n]} winning={winning} />
          {readers.some(({ spot, ok }) => !ok && spot === `board${n + 1}`) && (
            <Icon name="warning" label="This reader is down" />
          )}
        </div>
      ))}
    </fieldset>
  );
}

/** Cards that are not part of the board: the latest of the earlier runs, or a rabbit hunt. */
export function Asides({ rabbit, earlier_runs, seats }: Snapshot) {
  const asides = earlier_runs.map(({ board, winners }, n) => {
    const won = names(seats.filter(({ seat }) => winners.includes(seat)));
    return { label: `Run ${n + 1}`, note: won && `: ${won}`, cards: board };
  });
  if (rabbit.length) asides.push({ label: "Rabbit hunt", note: "", cards: rabbit });
  return asides.slice(-ROOM_FOR_ASIDES).map(({ label, note, cards }) => (
    <fieldset key={label} class="aside" aria-label={label}>
      <h2>
        <Fit text={label + note} />
      </h2>
      <Cards faces={cards} />
    </fieldset>
  ));
}
