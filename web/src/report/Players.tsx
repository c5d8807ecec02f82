import type { Figures } from "#schema";
import { Table } from "../components/Table";
import { signed, tone } from "../history/words";
import { count, counted } from "../words";
import "./Players.css";

export function Players({ figures }: { figures: Figures[] }) {
  const withChips = figures.some(({ net }) => net !== null);
  const ranked = [...figures].sort((a, b) => (b.net ?? 0) - (a.net ?? 0) || b.wins - a.wins);
  return (
    <div class="results panel">
      <Table headings={["Player", "Hands", "Flops seen", "Wins", ...(withChips ? ["Chips"] : [])]}>
        {ranked.map(({ player, hands, flops, wins, unshown, net, with_bets }) => (
          <tr key={player.id}>
            <th scope="row">{player.name}</th>
            <td>
              <b>{count(hands)}</b>
            </td>
            <td>
              <b>{count(flops)}</b> <small>of {count(hands)}</small>
            </td>
            <td>
              <b>{count(wins)}</b> <small>of {count(hands)}</small>
              {unshown > 0 && <small> {count(unshown)} unknown</small>}
            </td>
            {withChips && (
              <td>
                {net !== null && <b class={tone(net)}>{signed(net)}</b>}{" "}
                <small>{with_bets ? counted(with_bets, "hand") : "no bets"}</small>
              </td>
            )}
          </tr>
        ))}
      </Table>
      {figures.some(({ unshown }) => unshown > 0) && (
        <p class="legend hint">Unknown: they may have won, but no winner was seen or named.</p>
      )}
    </div>
  );
}
