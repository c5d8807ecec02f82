import { useState } from "preact/hooks";
import type { Who } from "#schema";
import { BotChoice } from "./Bots";
import { useHost } from "./context";
import { Button, Sheet, TextForm } from "./controls";
import { NightRows } from "./Night";
import { Phones } from "./Phones";

export function Players() {
  const { snapshot, players, ask } = useHost();
  const [seat, setSeat] = useState<number>();
  const [renaming, setRenaming] = useState<Who>();
  const at = (seat?: number) => players.find((player) => player.seat === seat);

  function close() {
    setSeat(undefined);
    setRenaming(undefined);
  }
  async function change(method: string, path: string, name?: string) {
    if (await ask(method, path, name === undefined ? undefined : { name })) close();
  }

  return (
    <>
      <h2>Seats</h2>
      {snapshot.seats.map(({ seat }) => (
        <Button key={seat} kind="row" onClick={() => setSeat(seat)}>
          <span class="number quiet">{seat}</span>
          <span class={at(seat) ? "main" : "main hint"}>{at(seat)?.name ?? "Choose a player"}</span>
        </Button>
      ))}
      <NightRows />
      <Phones />
      {players.length > 0 && <h2>Everyone who has played</h2>}
      {players.map((player) => (
        <Button key={player.id} kind="row" onClick={() => setRenaming(player)}>
          <span class="main">{player.name}</span>
          <small>Rename</small>
        </Button>
      ))}

      {seat && (
        <Sheet title={`Who is in seat ${seat}?`} close={close}>
          <div class="names wrap">
            {players
              .filter((player) => player.seat !== seat)
              .map(({ id, name, seat: theirs }) => (
                <Button key={id} onClick={() => change("PUT", `/seats/${seat}`, name)}>
                  {name}
                  {theirs && <span class="hint"> from seat {theirs}</span>}
                </Button>
              ))}
          </div>
          <TextForm
            label="A new name"
            action="Seat"
            submit={(name) => change("PUT", `/seats/${seat}`, name)}
          />
          <BotChoice seat={seat} seated={close} />
          {at(seat) && <Button onClick={() => change("DELETE", `/seats/${seat}`)}>Nobody</Button>}
        </Sheet>
      )}
      {renaming && (
        <Sheet title={`Rename ${renaming.name}`} close={close}>
          <p class="hint">They keep their seat and their hands.</p>
          <TextForm
            label="Name"
            action="Rename"
            initial={renaming.name}
            submit={(name) => change("PUT", `/players/${renaming.id}`, name)}
          />
        </Sheet>
      )}
    </>
  );
}
