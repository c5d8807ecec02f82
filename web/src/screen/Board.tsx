import type { Snapshot } from "#schema";
import { Card, Cards } from "../components/Card";
import { Fit } from "../components/Fit";
import { winningCards } from "../components/HoleCards";
import { Icon } from "../components/Icon";
import { extraCards } from "../endings";
import { capital } from "../words";
import "./Board.css";

export function Board({ board, seats, readers }: Snapshot) {
  const winning = winningCards(seats);
  return (
    <div class="board" role="group" aria-label="Board">
      {[0, 1, 2, 3, 4].map((n) => (
        <div key={n}>
          <Card face={board[n]} winning={winning} />
          {readers.some(({ spot, ok }) => !ok && spot === `board${n + 1}`) && (
            <Icon name="warning" label="This reader is down" />
          )}
        </div>
      ))}
    </div>
  );
}

export function ExtraCards(snapshot: Snapshot) {
  return extraCards(snapshot).map(({ label, title, made, cards }) => (
    <div key={label} class="extra-cards" role="group" aria-label={label}>
      <h2>
        <Fit text={title} />
      </h2>
      <Cards faces={cards} />
      {made && (
        <p>
          <Fit text={capital(made)} />
        </p>
      )}
    </div>
  ));
}
