import { useState } from "preact/hooks";
import type { PhoneRequest, Seating } from "#schema";
import { useAnswer } from "../useAnswer";
import { named } from "../words";
import { useFocus } from "./useFocus";
import { useRequest } from "./useRequest";

type Seat = { seat: number; name: string; bot: boolean };

interface JoinProps {
  /** The phone is this player's already, and lacks only a seat. */
  name?: string;
  notice?: string;
  /** The demo is dealing a game, which needs no host. */
  demo?: boolean;
  asked?(key: string): void;
}

export function Join({ name, notice, demo, asked }: JoinProps) {
  const [chosen, setChosen] = useState<number>();
  const { answer, problem } = useAnswer<Seating>("join/seats");
  const seats = (answer?.names ?? []).map((name, n) => ({
    seat: n + 1,
    name: name ?? "",
    bot: !!answer?.bots.includes(n + 1),
  }));
  const { send, refusal } = useRequest();
  const heading = useFocus<HTMLHeadingElement>(chosen);
  async function ask(seat: number, name?: string) {
    const reply = await send("POST", "join", { seat, name });
    if (reply) asked?.((await reply.json()).key);
  }
  const seat = seats.find((each) => each.seat === chosen);
  return (
    <section class="column">
      <h2 ref={heading} tabIndex={-1}>
        {seat ? `Who is in seat ${seat.seat}?` : "Which seat are you in?"}
      </h2>
      {demo && (
        <p class="hint">
          Take any bot's seat, and you are dealt into the next hand. You have 30 s for each turn.
        </p>
      )}
      <p role="alert" class="bad">
        {refusal || problem || notice}
      </p>
      {seat ? (
        <>
          <Name seat={seat} ask={(name) => ask(seat.seat, name)} />
          <button type="button" onClick={() => setChosen(undefined)}>
            Another seat
          </button>
        </>
      ) : (
        seats.map((each) => (
          <button
            key={each.seat}
            type="button"
            class="choice spread"
            onClick={() => (name ? ask(each.seat, name) : setChosen(each.seat))}
          >
            <b>Seat {each.seat}</b> <span>{each.name && named(each)}</span>
          </button>
        ))
      )}
    </section>
  );
}

function Name({ seat, ask }: { seat: Seat; ask(name?: string): void }) {
  const [typed, setTyped] = useState("");
  const person = !!seat.name && !seat.bot;
  return (
    <form
      class="column"
      onSubmit={(event) => {
        event.preventDefault();
        ask(typed);
      }}
    >
      {person && (
        <button type="button" class="primary" onClick={() => ask(seat.name)}>
          I am {named(seat)}
        </button>
      )}
      <label class="column">
        {person ? "Or type your name" : "Your name"}
        <input
          type="text"
          required
          autocomplete="given-name"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={person ? "" : "primary"}>
        Ask to join
      </button>
    </form>
  );
}

export function Waiting({ cancelled, ...asked }: PhoneRequest & { cancelled?(): void }) {
  const { send, refusal } = useRequest();
  const heading = useFocus<HTMLHeadingElement>(asked.number, true);
  async function cancel() {
    cancelled?.();
    await send("DELETE", "player");
  }
  return (
    <section class="asked column panel">
      <h2 ref={heading} tabIndex={-1}>
        Tell the host this number: <b class="gold">{asked.number}</b>
      </h2>
      <p>
        You have asked for seat {asked.seat}, as {named(asked)}. Once the host confirms it, your
        phone starts with the next hand.
      </p>
      {asked.replaces_phone && <p>That player has another phone, which will stop working.</p>}
      <p role="alert" class="bad">
        {refusal}
      </p>
      {cancelled && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
    </section>
  );
}
