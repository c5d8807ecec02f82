// A bot has no hands, so the TV tells its neighbour what to do with its chips and its cards.

import { useEffect, useRef, useState } from "preact/hooks";
import type { BotMove, Snapshot } from "#schema";
import { Fit } from "../components/Fit";
import { captionOf } from "../frames";
import { utter } from "../speech";
import { names } from "../words";
import "../components/small-button.css";
import "./BotMoves.css";

const said = ({ seat, text }: BotMove, snapshot: Snapshot) =>
  captionOf({ seat, caption: text, snapshot });

export function BotMoves(snapshot: Snapshot) {
  const [last, before] = [...snapshot.bot_moves].reverse();
  if (!last) return null;
  return (
    <div class="bot-moves" role="status">
      {before && (
        <p class="before">
          <Fit text={said(before, snapshot)} />
        </p>
      )}
      <p class="who">
        <Fit text={names(snapshot.seats.filter(({ seat }) => seat === last.seat))} />
      </p>
      <h2>
        <Fit text={last.text} />
      </h2>
    </div>
  );
}

/** Speaks each new move, unless the demo is dealing. Gives a button while the voice is off. */
export function useBotVoice(snapshot?: Snapshot) {
  const [wanted, setWanted] = useState<boolean>();
  const on = wanted ?? !snapshot?.demo?.self_dealing;
  const moves = snapshot?.bot_moves.map((move) => ({
    key: `${snapshot.hand} ${move.move} ${move.text}`,
    text: `${said(move, snapshot)}.`,
  }));
  // Moves from before the page opened or came back have been made already.
  const heard = useRef<string[] | undefined>(undefined);
  useEffect(() => {
    const news = moves?.filter(({ key }) => heard.current && !heard.current.includes(key)) ?? [];
    heard.current = moves?.map(({ key }) => key);
    for (const { text } of on ? news : []) utter(text, () => setWanted(false));
  }, [JSON.stringify(moves)]);

  if (on || !("speechSynthesis" in window) || !snapshot?.seats.some(({ bot }) => bot)) return null;
  return (
    <button type="button" class="small-button" onClick={() => setWanted(true)}>
      Hear the bots
    </button>
  );
}
