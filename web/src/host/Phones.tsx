// The host confirms each player's phone, and can end one. No key ever comes here.

import { useState } from "preact/hooks";
import type { PhoneRequest, Who } from "#schema";
import { useSteady } from "../useSteady";
import { named } from "../words";
import { useHost } from "./context";
import { Button, Sheet } from "./controls";

export function PhoneRequests() {
  const { phone_requests: all, ask, say } = useHost();
  const [open, setOpen] = useState(false);
  // The list moves when a phone gives up, and a tap must not land on another.
  const debouncing = !useSteady([open, ...all.map(({ number }) => number)].join());
  if (!all.length) {
    if (open) setOpen(false);
    return null;
  }

  async function answer(method: string, { number }: PhoneRequest, text: string) {
    if (await ask(method, `/phone-requests/${number}`)) say({ text });
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {all[1] ? `${all.length} phones ask` : "A phone asks"} to join
      </Button>
      {open && (
        <Sheet title="Is it their phone?" close={() => setOpen(false)}>
          <p class="hint">Confirm only the number that the player reads out to you.</p>
          {all.map((each) => (
            <section key={each.number} class="column" aria-label={`Phone ${each.number}`}>
              <Asked {...each} />
              <div class="buttons">
                <Button
                  label={`Turn down ${each.number}`}
                  debouncing={debouncing}
                  onClick={() => answer("DELETE", each, `Phone ${each.number} is turned down.`)}
                >
                  Turn down
                </Button>
                <Button
                  kind="primary"
                  debouncing={debouncing}
                  onClick={() => answer("POST", each, `${named(each)}'s phone is confirmed.`)}
                >
                  Confirm {each.number}
                </Button>
              </div>
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}

function Asked({ name, seat, replaces_phone, replaces_player }: PhoneRequest) {
  return (
    <p>
      <b>{named({ name })}</b>, in seat {seat}.{" "}
      <span class="bad">
        {replaces_phone && "Their other phone would stop working. "}
        {replaces_player && `${named({ name: replaces_player })} would lose that seat.`}
      </span>
    </p>
  );
}

export function Phones() {
  const { players, ask } = useHost();
  const [ending, setEnding] = useState<Who>();
  const joined = players.filter((player) => player.phone);
  const close = () => setEnding(undefined);
  return (
    <>
      {joined.length > 0 && <h2>Phones</h2>}
      {joined.map((player) => (
        <Button key={player.id} kind="row" onClick={() => setEnding(player)}>
          <span class="main">{named(player)}'s phone</span>
          <small>End</small>
        </Button>
      ))}
      {ending && (
        <Sheet title={`End ${named(ending)}'s phone?`} close={close}>
          <p class="hint">It stops working at once. They keep their seat, and can ask again.</p>
          <Button
            kind="danger"
            onClick={async () => (await ask("DELETE", `/players/${ending.id}/phone`)) && close()}
          >
            End it
          </Button>
        </Sheet>
      )}
    </>
  );
}
