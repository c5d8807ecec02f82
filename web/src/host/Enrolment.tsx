import type { Progress } from "#schema";
import { spoken } from "../cards";
import { Card } from "../components/Card";
import { DeckGrid } from "./Cards";
import { useHost } from "./context";
import { Button } from "./controls";
import "./Enrolment.css";

function prompt({ task, deck, command, wanted: [next = ""], finished }: Progress): string {
  if (finished && task === "enrol") return `Deck ${deck} is enrolled.`;
  if (finished && task === "renew") return `Deck ${deck} is replaced.`;
  if (finished) return task === "check" ? `Every card of deck ${deck} answers.` : "That is done.";
  if (command === "countdown") return "Lay the all-in button on the board.";
  if (task === "control") return `Lay a spare tag on the board, for ${command}.`;
  if (task === "check")
    return "Lay each card on the board until it is named. Several can lie there at once.";
  return `Lay the ${spoken(next)} on the board.`;
}

/** Shows the progress of an enrolment, or of a deck's check. */
export function Enrolment({ work, onStop }: { work: Progress; onStop(): unknown }) {
  const { ask, faces } = useHost();
  const { task, deck, wanted, finished, reply } = work;
  const next = task === "check" ? undefined : wanted[0];
  const enrolling = task === "enrol" || task === "renew";

  async function stop() {
    if (await ask("DELETE", "/deck-work")) await onStop();
  }
  return (
    <>
      {(enrolling || task === "check") && (
        <>
          <h2>
            Deck {deck}: {faces.length - wanted.length} of {faces.length} cards
          </h2>
          <DeckGrid lacking={wanted} next={next} />
        </>
      )}
      <div class="prompt centred" aria-live="polite">
        {next && <Card face={next} />}
        <b class={finished ? "good" : ""}>{prompt(work)}</b>
        <p>{reply}</p>
      </div>
      <div class="actions buttons">
        {enrolling && (
          <>
            <Button onClick={() => ask("POST", "/deck-work/undo")}>Undo last</Button>
            <Button disabled={finished} onClick={() => ask("POST", "/deck-work/skip")}>
              Skip
            </Button>
          </>
        )}
        <Button kind={finished ? "primary" : undefined} onClick={stop}>
          {finished ? "Done" : task === "renew" ? "Keep the old" : "Stop"}
        </Button>
      </div>
    </>
  );
}
