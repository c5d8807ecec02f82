import type { SeatState } from "#schema";
import { Stack } from "../components/Chips";
import { Fit } from "../components/Fit";
import { count, owing } from "../words";
import "./SeatChips.css";

/** The foot of a plate: the seat's stack, and what it must call or has won. */
export function SeatChips({ seat, acting }: { seat: SeatState; acting: boolean }) {
  const turn = acting ? owing(seat) : "";
  return (
    <p class="seat-chips">
      <Fit text={[seat.stack, seat.won, turn].join()}>
        <Stack seat={seat} /> {turn && <b class="owing">{turn}</b>}
        {!!seat.won && <b class="won">+{count(seat.won)}</b>}
      </Fit>
    </p>
  );
}
