import "./DemoPanel.css";

// The snapshot shows what came of a request, and the page shows a lost connection already.
function ask(method: string, path: string, body?: object) {
  const headers = { "Content-Type": "application/json" };
  fetch(`api/sim/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {});
}

export function DemoPanel({ selfDealing }: { selfDealing: boolean }) {
  return (
    <aside class="demo" aria-label="Demo">
      Simulated table
      <button type="button" onClick={() => ask("POST", "card")}>
        Deal the next card
      </button>
      <button type="button" onClick={() => ask("PUT", "dealer", { self_dealing: !selfDealing })}>
        {selfDealing ? "Pause the dealer" : "Let it deal itself"}
      </button>
    </aside>
  );
}
