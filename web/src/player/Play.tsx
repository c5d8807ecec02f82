// The hand on the table, and what this player can do in it.

import { useState } from "preact/hooks";
import type { Player, SeatState, Snapshot } from "#schema";
import { Cards } from "../components/Card";
import { Announcements } from "../components/Fairness";
import { amount, WorthContext } from "../money";
import { ClockPanel } from "../tournament/ClockPanel";
import { draws, holding, named, unusualGame } from "../words";
import { Actions } from "./Actions";
import { Join, Waiting } from "./Join";
import { Rivals } from "./Rivals";
import { situation } from "./words";

export function Play({ table, player }: { table: Snapshot; player: Player }) {
  const mine = table.seats.find(({ seat }) => seat === player.seat);
  if (player.request) return <Waiting {...player.request} />;
  if (!mine) return <Join name={player.name ?? ""} demo={table.demo?.self_dealing} />;
  // A hand that was dealt before the player sat down is still someone else's.
  const theirs = player.in_hand || mine.name === player.name;
  const shown = table.seats.filter((seat) => !(theirs && seat === mine) && seat.cards.length);
  const drawn = draws(table).join(" · ");
  return (
    <>
      <section class="on-the-table column panel" aria-label="The hand">
        <h2>{situation(table, player)}</h2>
        {table.demo?.self_dealing && player.to_act && <p class="hint">Each turn has 30 s.</p>}
        {unusualGame(table) && <p class="hint">{unusualGame(table)}</p>}
        {table.boards.map(({ board }, n) => (
          <figure key={n} aria-label={`Board ${n + 1}`}>
            <Cards faces={board} size={5} />
          </figure>
        ))}
        {!table.boards.length && table.board.length > 0 && (
          <figure aria-label="The board">
            <Cards faces={table.board} size={5} />
          </figure>
        )}
        {drawn && <p class="hint">{drawn}</p>}
        {theirs && mine.cards.length > 0 && (
          <OwnCards key={table.hand} seat={mine} faceUp={!!table.demo?.self_dealing} />
        )}
        {shown.map((seat) => (
          <p key={seat.seat} class="shown spread">
            {named(seat)} <Cards faces={seat.cards} />
          </p>
        ))}
        {theirs && mine.stack !== null && (
          <p class="spread">
            <span>
              Your stack <b>{amount(mine.stack, table.worth)}</b>
              {mine.stack_in_doubt && " (may be wrong)"}
            </span>{" "}
            <span>
              Pot <b class="gold">{amount(table.pot ?? 0, table.worth)}</b>
            </span>
          </p>
        )}
      </section>
      <WorthContext value={table.worth}>
        <Actions key={table.hand} player={player} stack={mine.stack} />
      </WorthContext>
      {table.demo?.self_dealing && <Rivals table={table} player={player} />}
      {table.tournament && <ClockPanel {...table.tournament} />}
      <Announcements {...table} />
    </>
  );
}

/** At a real table they start face down, since a phone that lies there is in everyone's sight. */
function OwnCards({ seat, faceUp }: { seat: SeatState; faceUp: boolean }) {
  const { cards, hand_name, discard } = seat;
  const [up, setUp] = useState(faceUp);
  return (
    <div class="own spread">
      <Cards faces={up ? cards : []} size={cards.length} faceless="back" />
      <button type="button" onClick={() => setUp(!up)}>
        {up ? "Hide my cards" : "Look at my cards"}
      </button>
      {up && hand_name && <p class="sentence">{holding(seat)}</p>}
      {up && !!discard?.thrown.length && (
        <p class="shown spread">
          You threw <Cards faces={discard.thrown} />
        </p>
      )}
    </div>
  );
}
