import type { Link, Snapshot } from "#schema";
import { Pot } from "../components/Chips";
import { Fit } from "../components/Fit";
import { Icon } from "../components/Icon";
import { inBrief, winningHands } from "../endings";
import { rulesOf } from "../games";
import { duration, names, perhapsIn } from "../words";
import { Board, ExtraCards } from "./Board";
import { BotMoves } from "./BotMoves";
import { Draws } from "./Draws";
import { Graph } from "./Graph";
import { Join } from "./Join";
import { Notice } from "./Notice";
import { TwoBoards } from "./TwoBoards";
import "./Middle.css";

interface MiddleProps {
  snapshot: Snapshot;
  /** It is a step of a replay. */
  past?: boolean;
  join?: Link;
}

/** The board lies between a summary of the hand and the graph of its odds. */
export function Middle({ snapshot, past, join }: MiddleProps) {
  const { street, view, seats, revealed, outcome, awaits_discards } = snapshot;
  if (street === "idle") return <Waiting snapshot={snapshot} join={join} />;
  if (snapshot.boards.length) {
    return (
      <TwoBoards snapshot={snapshot}>
        {!snapshot.reveal_in && <Pot {...snapshot} />}
        <BesideBoard snapshot={snapshot} />
      </TwoBoards>
    );
  }
  const hasBoard = rulesOf(snapshot.game).board_cards > 0;
  const hidden = view === "room" && !revealed && !past && !outcome;
  return (
    <div class="middle">
      <div class="beside-board">
        <BesideBoard snapshot={snapshot} join={join} />
      </div>
      {hasBoard ? <Board {...snapshot} /> : <Draws {...snapshot} />}
      <Pot {...snapshot} />
      <div class="beside-board">
        {hasBoard && seats.some((seat) => seat.equity_by_street.length > 0) && (
          <Graph seats={seats} />
        )}
        {awaits_discards && !hidden && !outcome && (
          <p class="secret">No odds until everyone has {hasBoard ? "discarded" : "drawn"}</p>
        )}
        {hidden && (
          <p class="secret">
            <Icon name="lock" /> Cards and odds stay hidden until a reveal
          </p>
        )}
      </div>
    </div>
  );
}

function BesideBoard({ snapshot, join }: MiddleProps) {
  const { reveal_in, earlier_runs, boards, rabbit, outcome } = snapshot;
  if (reveal_in) {
    return (
      <p class="countdown" role="timer">
        <span>
          All in.
          <br /> Reveal in
        </span>{" "}
        <b>{reveal_in}</b>
      </p>
    );
  }
  if ((earlier_runs.length && !boards.length) || rabbit.length) return <ExtraCards {...snapshot} />;
  if (join) return <Join {...join} />;
  if (outcome) return null;
  const calling = snapshot.bot_moves.length > 0 && !snapshot.revealed;
  return calling ? <BotMoves {...snapshot} /> : <Summary {...snapshot} />;
}

function Waiting({ snapshot, join }: MiddleProps) {
  const { has_deck, awaits_old_deck, warming_up, view, delay_s, previous } = snapshot;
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
  const delay = `Each hand is shown here ${duration(delay_s)} after it is played.`;
  return (
    <div class="waiting">
      {join && <Join {...join} />}
      <Notice title="Waiting for the deal">
        {previous ? <Fit text={inBrief(previous)} /> : view === "delayed" && delay}
      </Notice>
    </div>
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

/** Says how a hand stands while it has no outcome. */
function summary(snapshot: Snapshot): [string, string] {
  const { result, seats, unsure, warming_up } = snapshot;
  if (warming_up) return ["Warming up", "The odds will follow"];
  const best = seats.filter((seat) => seat.winner);
  if (result?.kind === "best") return [`${names(best)} is best`, winningHands(best)];
  const split = snapshot.boards.length > 0 || best.some((seat) => seat.halves.includes("low"));
  if (result?.kind === "tied") return split ? ["A split", ""] : ["A tie", winningHands(best)];
  if (result?.kind !== "showdown") return whoIsLeft(snapshot);
  return ["Showdown", unsure.length ? `${unsure.length} may have folded` : "The cards are face up"];
}

function Summary(snapshot: Snapshot) {
  const [headline, line] = summary(snapshot);
  const big = snapshot.revealed || snapshot.seats.some((seat) => seat.winner);
  return (
    <div class={`summary ${big ? "big" : ""}`}>
      <h2>
        <Fit text={headline} />
      </h2>
      {line && <p class="sentence">{line}</p>}
    </div>
  );
}
