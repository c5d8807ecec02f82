import { useState } from "preact/hooks";
import type { NightSummary, Nights as NightsPage } from "#schema";
import { handsAndTimes, whenOf } from "../history/words";
import { useAnswer } from "../useAnswer";
import { useHost } from "./context";
import { Button, Sheet, TextForm } from "./controls";

/** The table tells nights apart by itself, and this is for when it has got one wrong. */
export function Nights() {
  const [open, setOpen] = useState<"list" | NightSummary>();
  const close = () => setOpen(undefined);
  return (
    <>
      <Button kind="row" onClick={() => setOpen("list")}>
        <span class="main quiet">Split, join or date a night</span>
      </Button>
      {open === "list" && <List choose={setOpen} close={close} />}
      {typeof open === "object" && <Night night={open} close={() => setOpen("list")} />}
    </>
  );
}

function List({ choose, close }: { choose(night: NightSummary): void; close(): void }) {
  const [before, setBefore] = useState<number>();
  const { answer, problem } = useAnswer<NightsPage>(
    `history/nights${before ? `?before=${before}` : ""}`,
  );
  const { nights, older } = answer ?? {};
  return (
    <Sheet title="Which night?" close={close}>
      <div class="tonight column">
        {nights?.map((night) => (
          <Button key={night.night} kind="row" onClick={() => choose(night)}>
            <span class="main">
              Night {night.night} · {whenOf(night, { dateStyle: "medium" })}
              <small>{handsAndTimes(night)}</small>
            </span>
          </Button>
        ))}
        {older && <Button onClick={() => setBefore(older)}>Older nights</Button>}
        {!nights?.length && <p>{problem ?? (nights && "No hand has been played yet.")}</p>}
      </div>
    </Sheet>
  );
}

function Night({ night, close }: { night: NightSummary; close(): void }) {
  const { ask, say } = useHost();
  const { first, last } = night;
  async function change(method: string, path: string, body?: object) {
    if (await ask(method, `/nights/from${path}`, body)) close();
  }
  function split(typed: string) {
    if (first < +typed && +typed <= last) return change("PUT", `/${+typed}`);
    return say({ text: `Give a hand from ${first + 1} to ${last}.`, bad: true });
  }
  const redate = (typed: string) =>
    change("PATCH", `/${first}`, { began_at: Date.parse(typed) / 1000 });
  return (
    <Sheet title={`Night ${night.night}, from hand ${first}`} close={close}>
      <TextForm
        label="Its first hand was dealt at"
        action="Date"
        type="datetime-local"
        initial={night.dated ? localTime(night.began_at) : ""}
        submit={redate}
      />
      {first < last && (
        <TextForm label="A new night began with hand" action="Split" numeric submit={split} />
      )}
      {night.night > 1 && (
        <Button onClick={() => change("DELETE", `/${first}`)}>
          Join to night {night.night - 1}
        </Button>
      )}
    </Sheet>
  );
}

/** This is the form that a datetime-local field takes. */
function localTime(unix: number): string {
  const shifted = unix - 60 * new Date(unix * 1000).getTimezoneOffset();
  return new Date(shifted * 1000).toISOString().slice(0, 16);
}
