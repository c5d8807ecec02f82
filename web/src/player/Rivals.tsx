// A visitor to the demo has no table to look round, so the phone lists who is at it.

import type { Player, SeatState, Snapshot } from "#schema";
import { DealerButton } from "../components/Chips";
import { amount } from "../money";
import { capital, named } from "../words";

export function Rivals({ table, player }: { table: Snapshot; player: Player }) {
  const { seats, betting, worth } = table;
  function doing({ seat, won }: SeatState): string {
    if (won) return `Wins ${amount(won, worth)}`;
    if (seat === betting?.to_act) return "To act";
    const last = player.moves.filter((move) => move.startsWith(`seat ${seat} `)).pop();
    return capital(last?.replace(/^seat \d+ /, "") ?? "");
  }
  return (
    <ul class="rivals panel" aria-label="The players">
      {seats.map((each) => (
        <li key={each.seat} class={each.seat === betting?.to_act ? "gold" : each.status}>
          <b>
            {each.seat === player.seat && player.in_hand ? "You" : named(each)}{" "}
            {each.seat === betting?.button && <DealerButton />}
          </b>{" "}
          <span>{doing(each)}</span> <span>{each.stack !== null && amount(each.stack, worth)}</span>
        </li>
      ))}
    </ul>
  );
}
