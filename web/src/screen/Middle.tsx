import type { Result, Snapshot } from "#schema";
import { Pot } from "../components/Chips";
import { Fit } from "../components/Fit";
import { Icon } from "../components/Icon";
import { couldNotTell, duration, inTheHand, names, perhapsIn } from "../words";
import { Board, ExtraCards } from "./Board";
import { Graph } from "./Graph";
import { Notice } from "./Notice";
import "./Middle.css";

/** The board lies between a summary of the hand and the graph of its odds. */
export function Middle(snapshot: Snapshot & { past: boolean }) {
  const { street, view, seats, earlier_runs, rabbit, revealed, result, past } = snapshot;
  if (street === "idle") return <Waiting {...snapshot} />;
  return (
    <div class="middle">
      <div class="beside-board">
        {(earlier_runs.length || rabbit.length) && result?.kind !== "unsure" ? (
          <ExtraCards {...snapshot} />
        ) : (
          <Summary {...snapshot} />
        )}
      </div>
      <Board {...snapshot} />
      <Pot {...snapshot} />
      <div class="beside-board">
        {seats.some((seat) => seat.equity_by_street.length > 0) && <Graph seats={seats} />}
        {view === "room" && !revealed && !past && (
          <p class="secret">
            <Icon name="lock" /> Cards and odds stay hidden until a reveal
          </p>
        )}
      </div>
    </div>
  );
}

function Waiting({ has_deck, awaits_old_deck, warming_up, view, delay_s }: Snapshot) {
  if (awaits_old_deck) {
    return (
      <Notice title="Lay any card of the old deck on the table">
        That brings back the backup's decks and hidden cards.
      </Notice>
    );
  }
  if (!has_deck) {
    return (
      <Notice title="First, enrol a deck">
        On the host's phone, open <b>Decks</b>. Then lay each card on the board as it asks.
      </Notice>
    );
  }
  if (warming_up)
    return <Notice title="Warming up">Deal when you like. The odds will follow.</Notice>;
  return (
    <Notice title="Waiting for the deal">
      {view === "delayed" && `Each hand is shown here ${duration(delay_s)} after it is played.`}
    </Notice>
  );
}

function whoIsLeft(snapshot: Snapshot): [string, string] {
  const { seats, unsure } = snapshot;
  const left = perhapsIn(snapshot);
  if (unsure.length)
    return [`Up to ${left.length} in the hand`, `${unsure.length} may have folded`];
  const folded = seats.filter((seat) => seat.status === "folded").length;
  if (!folded) return [`${left.length} in the hand`, ""];
  return [
    left.length === 1 ? `Only ${names(left)} is in` : `${left.length} in the hand`,
    `${folded} folded`,
  ];
}

function summary(snapshot: Snapshot): [string, string] {
  const { result, seats, unsure, revealed, warming_up } = snapshot;
  if (warming_up) return ["Warming up", "The odds will follow"];
  const who = seats.filter(({ seat }) => result?.seats.includes(seat));
  // The host may have named winners whose hands differ, or were never shown.
  const [first, other] = new Set(who.map((seat) => seat.hand_name));
  const alone = inTheHand(seats).length === 1 ? "the others folded" : "";
  const made = other === undefined ? (first ?? alone) : "";
  const paid = who.length > 1 ? "The pot is shared" : `${names(who)} takes the pot`;
  const words: Record<Result["kind"], [string, string]> = {
    won: [`${names(who)} wins`, made],
    split: ["Split pot", made],
    best: [`${names(who)} is best`, made],
    tied: ["A tie", made],
    paid: [paid, revealed ? "" : "The cards were not shown"],
    showdown: [
      "Showdown",
      unsure.length ? `${unsure.length} may have folded` : "The cards are face up",
    ],
    playing: whoIsLeft(snapshot),
    unsure: ["Who won?", couldNotTell(who)],
  };
  return words[result?.kind ?? "playing"];
}

function Summary(snapshot: Snapshot) {
  const [headline, line] = summary(snapshot);
  const unsure = snapshot.result?.kind === "unsure";
  const big = !unsure && (snapshot.revealed || snapshot.seats.some((seat) => seat.winner));
  return (
    <div key={headline} class={`summary ${big ? "big" : ""}`}>
      <h2>
        <Fit text={headline} />
      </h2>
      {unsure ? (
        <p class="between">
          <Fit text={line} />
        </p>
      ) : (
        line && <p class="sentence">{line}</p>
      )}
    </div>
  );
}
