import { useState } from "preact/hooks";
import type { SeatState } from "#schema";
import { Bet, DealerButton, Stack } from "../components/Chips";
import { Fit } from "../components/Fit";
import { count, doubt } from "../words";
import { useHost } from "./context";
import { Button, Sheet, TextForm } from "./controls";
import { usualBuyIn } from "./SetUp";
import { useCommand } from "./useCommand";

export function Stacks() {
  const { snapshot, betting } = useHost();
  const [open, setOpen] = useState<number>();
  // Until the betting starts, the snapshot has no chips.
  const seats = snapshot.seats.map((seat) => ({
    ...seat,
    stack: seat.stack ?? betting.stacks[seat.seat] ?? null,
  }));
  const chosen = seats.find(({ seat }) => seat === open);
  return (
    <section class="stacks" aria-label="Stacks">
      {seats.map((seat) => (
        <Button key={seat.seat} kind="row" onClick={() => setOpen(seat.seat)}>
          <span
            class={`who inline ${seat.status} ${seat.seat === betting.to_act?.seat ? "acting" : ""}`}
          >
            <small>{seat.seat}</small>
            <Fit text={seat.name} />
            {seat.seat === betting.button && <DealerButton />}
          </span>
          <Fit
            row
            text={[seat.stack, seat.bet, seat.won, seat.status, doubt(seat, snapshot)].join()}
          >
            {seat.stack === null ? <small>Add chips</small> : <Stack seat={seat} />}{" "}
            <LastAction {...seat} />
          </Fit>
        </Button>
      ))}
      {chosen && <SeatSheet {...chosen} close={() => setOpen(undefined)} />}
    </section>
  );
}

function LastAction(seat: SeatState) {
  const { status, bet, won } = seat;
  const guess = doubt(seat, useHost().snapshot);
  if (won) return <b class="won good">+{count(won)}</b>;
  if (status === "folded") return <small>{guess || "Folded"}</small>;
  return bet ? <Bet chips={bet} /> : <small>{guess}</small>;
}

function SeatSheet({ seat, name, stack, close }: SeatState & { close(): void }) {
  const { betting } = useHost();
  const command = useCommand();
  const buyIn = usualBuyIn(betting);
  const give = async (words: string) => (await command(words)) && close();
  return (
    <Sheet title={stack === null ? name : `${name} has ${count(stack)}`} close={close}>
      {!betting.in_time && <p class="hint">A change now waits for the next hand.</p>}
      <TextForm
        label="Correct the stack to"
        action="Correct"
        numeric
        submit={(chips) => give(`stack ${seat} ${chips}`)}
      />
      <TextForm
        label="Rebuy for another amount"
        action="Rebuy"
        numeric
        submit={(chips) => give(`rebuy ${seat} ${chips}`)}
      />
      <div class="buttons">
        <Button onClick={() => give(`button ${seat}`)}>Give the button</Button>
        <Button kind="primary" onClick={() => give(`rebuy ${seat} ${buyIn}`)}>
          Rebuy {count(buyIn)}
        </Button>
      </div>
    </Sheet>
  );
}
