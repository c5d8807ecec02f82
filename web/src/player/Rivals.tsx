// A visitor to the demo has no table to look round, so the phone lists who is at it.

import type { Player, Snapshot } from "#schema";
import { DealerButton } from "../components/Chips";
import { amount } from "../money";
import { capital, named } from "../words";

export function Rivals({ table, player }: { table: Snapshot; player: Player }) {
  const { seats, betting, worth } = table;
  const lastMove = (seat: number) =>
    player.moves.filter((move) => move.startsWith(`seat ${seat} `)).pop();
  return (
    <table class="rivals panel" aria-label="The players">
      <tbody>
        {seats.map((each) => (
          <tr key={each.seat} class={each.seat === betting?.to_act ? "gold" : each.status}>
            <th scope="row">
              {each.seat === player.seat && player.in_hand ? "You" : named(each)}{" "}
              {each.seat === betting?.button && <DealerButton />}
            </th>
            <td>
              {each.won
                ? `Wins ${amount(each.won, worth)}`
                : each.seat === betting?.to_act
                  ? "To act"
                  : capital(lastMove(each.seat)?.replace(/^seat \d+ /, "") ?? "")}
            </td>
            <td>{each.stack !== null && amount(each.stack, worth)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
