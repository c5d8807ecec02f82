// The kiosk is the screen that is plugged into the Pi.

import { useState } from "preact/hooks";
import type { KioskState } from "#schema";
import { useHost } from "./context";
import { Button, Sheet } from "./controls";

type View = KioskState["view"];

const VIEWS: Record<View, { title: string; use: string }> = {
  room: { title: "Room view", use: "For a screen that the players can see. No hole cards." },
  live: { title: "Live view", use: "Every hole card, at once." },
  delayed: { title: "Delayed view", use: "Every hole card, after the hand and the delay." },
};

export function useKiosk() {
  const { ask } = useHost();
  return (view: View) => ask("PUT", "/kiosk", { view });
}

export function KioskSetting() {
  const { kiosk } = useHost();
  const choose = useKiosk();
  const [open, setOpen] = useState<View | "choice">();
  const close = () => setOpen(undefined);
  async function pick(view: View) {
    if (view !== "room" && view !== kiosk.view) setOpen(view);
    else if (await choose(view)) close();
  }
  return (
    <>
      <Button kind="row" onClick={() => setOpen("choice")}>
        <span class="main">
          The Pi's own screen
          <small>{VIEWS[kiosk.view].title}</small>
        </span>
        <small>Change</small>
      </Button>
      {open === "choice" ? (
        <Sheet title="What should the Pi's own screen show?" close={close}>
          {kiosk.view !== "room" && (
            <p class="hint">A change ends every {kiosk.view} link, on other screens too.</p>
          )}
          {(Object.keys(VIEWS) as View[]).map((view) => (
            <Button key={view} kind="row" onClick={() => pick(view)}>
              <span class="main">
                {VIEWS[view].title}
                <small>{VIEWS[view].use}</small>
              </span>
              {view === kiosk.view && <small>Now</small>}
            </Button>
          ))}
        </Sheet>
      ) : (
        open && <WidenSheet view={open} close={close} done={close} />
      )}
    </>
  );
}

interface WidenProps {
  view: View;
  close(): void;
  done(): unknown;
}

export function WidenSheet({ view, close, done }: WidenProps) {
  const choose = useKiosk();
  return (
    <Sheet title="Show every hole card on the Pi's screen?" close={close}>
      <Button kind="danger" guarded onClick={async () => (await choose(view)) && done()}>
        No player can see it: show the cards
      </Button>
      <p>
        That screen and the room are told now. It changes in 15 seconds, and shows only hands that
        are dealt after that.
        {view === "delayed" && " Hands that wait for a stream are dropped."}
      </p>
      <Button kind="primary" onClick={close}>
        Leave it as it is
      </Button>
    </Sheet>
  );
}

/** A wrong tap can be taken back from any tab, until the screen changes. */
export function KioskNotice() {
  const { coming, problem } = useHost().kiosk;
  const choose = useKiosk();
  if (!coming && !problem) return null;
  return (
    <section class="urgent" aria-label="The Pi's own screen">
      <p role="alert">{problem ?? "The Pi's screen is about to show every hole card."}</p>
      <Button onClick={() => choose("room")}>Keep the room view</Button>
    </section>
  );
}
