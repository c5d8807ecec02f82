import { useMemo } from "preact/hooks";
import type { SeatState } from "#schema";
import { Bar, Equity } from "../components/Equity";
import { Fit } from "../components/Fit";
import { HoleCards } from "../components/HoleCards";
import { Icon } from "../components/Icon";
import { Outs } from "../components/Outs";
import { Badge } from "./Badge";
import "./Seat.css";

const ROOM_FOR_OUTS = 16;

interface SeatProps {
  seat: SeatState;
  note: string;
  size: number;
  winning: string[];
  /** It has folded, or was not dealt in. */
  out: boolean;
  /** One of its readers is down. */
  deaf: boolean;
}

/** A dealt card changes one seat, so the others are not drawn again. */
export function Seat(props: SeatProps) {
  return useMemo(() => <DrawnSeat {...props} />, [JSON.stringify(props)]);
}

function DrawnSeat({ seat, note, size, winning, out, deaf }: SeatProps) {
  const { name, status, equity, leader, winner, hand_name, unknown } = seat;
  const unread = status === "live" && unknown > 0;
  const word = { empty: "", live: "In", folded: "Folded" }[status];
  return (
    <div
      class={`seat ${status} ${winner ? "leader winner" : leader ? "leader" : out ? "out" : ""}`}
    >
      <div class="plate">
        <h2>
          <Badge seat={seat.seat} />
          <Fit text={name} />
          {deaf && <Icon name="warning" label="A reader is down" />}
        </h2>
        <HoleCards seat={seat} size={size} winning={winning} />
        <p class="figure">
          {equity === null ? <span class="status">{word}</span> : <Equity share={equity} />}
        </p>
        <p class={`hand-name sentence ${unread ? "bad" : ""}`}>
          {unread ? `${unknown === 1 ? "A card" : "Cards"} not read` : hand_name}
        </p>
        <p class="note">
          {leader && <Icon name="star" label="Leader" />} {note}
        </p>
        <Bar share={equity} />
      </div>
      <Outs {...seat} room={ROOM_FOR_OUTS} />
    </div>
  );
}
