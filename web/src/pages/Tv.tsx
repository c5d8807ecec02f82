import { Board } from "../components/Board";
import { DemoPanel } from "../components/DemoPanel";
import { Felt } from "../components/Felt";
import type { SeatState, Snapshot } from "../snapshot";
import { useTable } from "../useTable";
import "./Tv.css";

const STREETS = { preflop: "Pre-flop", flop: "Flop", turn: "Turn", river: "River" };

function notices({ readers, warming_up, warnings }: Snapshot): string[] {
  const down = readers.filter((reader) => !reader.ok).map((reader) => reader.spot);
  const which = down.length > 4 ? `${down.length} readers` : down.join(", ");
  return [
    ...(down.length ? [`No answer from ${which}.`] : []),
    ...warnings,
    ...(warming_up ? ["The odds engine is warming up…"] : []),
  ];
}

function method({ view, exact, revealed, folded_cards_dead }: Snapshot): string {
  const odds = exact ? "Exact odds" : "Estimated odds";
  if (view === "live") {
    return `${odds}, ${folded_cards_dead ? "counting" : "not counting"} folded cards as dead`;
  }
  return revealed
    ? `${odds}, from shown cards only`
    : "Hole cards and odds are hidden on this screen";
}

function withoutOdds(seat: SeatState): SeatState {
  return { ...seat, win: null, tie: null, equity: null, leader: false, winner: false };
}

export function Tv() {
  const { snapshot, trouble } = useTable();
  if (!snapshot) return <main class="waiting">{trouble ?? "Connecting to the table…"}</main>;

  const { hand, street, seats, earlier_runs, publishing, demo } = snapshot;
  return (
    <main class={`tv ${trouble ? "stale" : ""}`}>
      <header>
        <h1>
          {street === "idle" ? (
            "Waiting for the deal"
          ) : (
            <>
              Hand {hand} <b>{STREETS[street]}</b>
              {earlier_runs.length > 0 && <b>· Run {earlier_runs.length + 1}</b>}
            </>
          )}
        </h1>
        <p role="status">{trouble ?? notices(snapshot).join(" ")}</p>
      </header>
      <Felt seats={trouble ? seats.map(withoutOdds) : seats}>
        <Board {...snapshot} />
      </Felt>
      <footer>
        <p>
          {method(snapshot)}
          {publishing && ". Every hand is published once it is over"}
        </p>
        {demo && <DemoPanel selfDealing={demo.self_dealing} />}
      </footer>
    </main>
  );
}
