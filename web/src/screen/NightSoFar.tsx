import type { Report } from "#schema";
import { Fit } from "../components/Fit";
import { count, counted } from "../words";
import "./NightSoFar.css";

const ROOM_FOR_PLAYERS = 10;
const FEW = 6;

const signed = (chips: number) => ["−", "", "+"][Math.sign(chips) + 1] + count(Math.abs(chips));

/** Gives a few figures for each player, from what the room has been shown. */
export function NightSoFar({ night, players }: Report) {
  const withChips = players.some(({ net }) => net !== null);
  const ranked = [...players].sort((a, b) => (b.net ?? 0) - (a.net ?? 0) || b.wins - a.wins);
  const notes = [
    players.some(({ unshown }) => unshown) && "A win counts only if the room saw it.",
    players.length > ROOM_FOR_PLAYERS && `These are the top ${ROOM_FOR_PLAYERS}.`,
  ];
  return (
    <section class={`so-far ${players.length > FEW ? "many" : ""}`}>
      <h2 class="title">Tonight, after {counted(night.hands, "hand").toLowerCase()}</h2>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Flops</th>
            <th>Wins</th>
            {withChips && <th class="net">Chips</th>}
          </tr>
        </thead>
        <tbody>
          {ranked.slice(0, ROOM_FOR_PLAYERS).map(({ player, flops, wins, net }) => (
            <tr key={player.id}>
              <th scope="row">
                <Fit text={player.name} />
              </th>
              <td>{flops}</td>
              <td>{wins}</td>
              {withChips && (
                <td>
                  <Fit row text={net === null ? "" : signed(net)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{notes.filter(Boolean).join(" ")}</p>
    </section>
  );
}
