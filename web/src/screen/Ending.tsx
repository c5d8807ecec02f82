import type { Outcome, Snapshot } from "#schema";
import { Fit } from "../components/Fit";
import { detail, headline } from "../endings";
import "./Ending.css";

/** Says who won above the board, and with what below it, each across the whole table. */
export function Ending({ outcome, snapshot }: { outcome: Outcome; snapshot: Snapshot }) {
  const line = detail(outcome, snapshot);
  return (
    <>
      <h2 class={`ending headline ${outcome.winners.length ? "decided" : ""}`}>
        <Fit text={headline(outcome)} />
      </h2>
      {line && (
        <p class="ending detail">
          <Fit text={line} />
        </p>
      )}
    </>
  );
}
