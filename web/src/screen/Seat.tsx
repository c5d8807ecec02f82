import { useContext, useMemo } from "preact/hooks";
import type { SeatState } from "#schema";
import { Aside } from "../components/Aside";
import { Bet, DealerButton, SeatChips } from "../components/Chips";
import { Bar, Equity } from "../components/Equity";
import { Fit } from "../components/Fit";
import { HoleCards } from "../components/HoleCards";
import { Icon } from "../components/Icon";
import { rulesOf } from "../games";
import { WorthContext } from "../money";
import { capital, holding, owing } from "../words";
import { Badge, seatColour } from "./Badge";
import "./SeatChips.css";
import "./Seat.css";

const ROOM_FOR_OUTS = 16;
// A bet takes the place of the second row of outs, and a second label that of two cards.
const oneRow = ({ outs, tying_outs }: SeatState) => (outs.length && tying_outs.length ? 9 : 11);

interface SeatProps {
  seat: SeatState;
  note: string;
  /** It is the table's guess, if it can't tell whether the seat is in. */
  doubt: string;
  game: string;
  twoBoards: boolean;
  winning: string[];
  /** It has folded, or was not dealt in. */
  out: boolean;
  /** One of its readers is down. */
  readerDown: boolean;
  narrow: boolean;
  /** It is given only where bets are recorded. */
  chips?: { acting: boolean; button: boolean };
}

/** A dealt card changes one seat, so the others are not drawn again. */
export function Seat(props: SeatProps) {
  return useMemo(() => <DrawnSeat {...props} />, [JSON.stringify(props)]);
}

function DrawnSeat(props: SeatProps) {
  const { seat, note, doubt, game, twoBoards, winning, out, readerDown, narrow, chips } = props;
  const { name, status, leader, winner, unknown, bet, won } = seat;
  // A winner whose cards are hidden is told in a word, which leaves room for their backs.
  const equity = seat.cards.length || !seat.cards_read ? seat.equity : null;
  const worth = useContext(WorthContext);
  const unread = status === "live" && unknown > 0;
  const holds = unread
    ? `${unknown === 1 ? "A card" : "Cards"} not read`
    : holding(seat, narrow ? "\n" : " · ");
  const stays = (winner && note) || (won ? "Paid" : "In");
  const word = doubt || { empty: "", live: stays, folded: "Folded" }[status];
  const rank = winner ? "leader winner" : leader ? "leader" : out ? "out" : "";
  return (
    <div
      class={`seat ${status} ${rank} ${doubt ? "unsure" : ""} ${chips?.acting ? "acting" : ""} ${bet ? "with-bet" : ""}`}
    >
      <div class="plate">
        <h2>
          <Badge seat={seat.seat} />
          <Fit text={name} />
          {seat.phone && <Icon name="phone" label="A phone has joined" />}
          {seat.bot && <Icon name="bot" label="A bot" />}
          {readerDown && <Icon name="warning" label="A reader is down" />}
          {chips?.button && <DealerButton dead={status === "empty"} />}
        </h2>
        <HoleCards seat={seat} size={rulesOf(game).hole_cards} winning={winning} />
        <p class="figure">
          {equity === null ? <span class="status">{word}</span> : <Equity share={equity} />}
        </p>
        <p class={`hand-name ${unread ? "unread" : ""}`}>
          <Fit text={capital(holds)} />
        </p>
        <p class="note">
          {leader && equity !== null && <Icon name="star" label="Leader" />}{" "}
          {equity === null ? word !== note && note : doubt || note}
        </p>
        {chips && (
          <p class="seat-chips">
            <SeatChips {...seat} bet={null} turn={chips.acting ? owing(seat, worth) : ""} />
          </p>
        )}
        <Bar share={equity} />
      </div>
      <Aside {...{ seat, game, twoBoards }} room={bet && narrow ? oneRow(seat) : ROOM_FOR_OUTS} />
      {!!bet && <Bet key={bet} chips={bet} style={seatColour(seat.seat)} />}
    </div>
  );
}
