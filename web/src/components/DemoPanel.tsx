import { request } from "../api";
import "./small-button.css";
import "./DemoPanel.css";

// The snapshot shows what came of a request, and the page shows a lost connection already.
const ask = (method: string, path: string, body?: object) =>
  request(method, path, body).catch(() => {});

export const switchDealer = (on: boolean) => ask("PUT", "sim/dealer", { self_dealing: on });

async function clear() {
  await switchDealer(false);
  await ask("POST", "sim", { script: "lift all\nhost misdeal" });
}

export function DemoPanel({ selfDealing, clears }: { selfDealing: boolean; clears?: boolean }) {
  return (
    <div class="dealer">
      <span>Simulated table</span>
      <button type="button" class="small-button" onClick={() => ask("POST", "sim/card")}>
        Deal the next card
      </button>
      <button type="button" class="small-button" onClick={() => switchDealer(!selfDealing)}>
        {selfDealing ? "Pause the dealer" : "Let it deal itself"}
      </button>
      {clears && (
        <button type="button" class="small-button" onClick={clear}>
          Clear the table
        </button>
      )}
    </div>
  );
}
