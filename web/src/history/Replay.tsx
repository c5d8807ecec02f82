import type { RenderableProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "#schema";
import { linkTo, replaceQuery } from "../address";
import { SiteNav } from "../components/SiteNav";
import { captionOf, lengthMs } from "../frames";
import { GAMES } from "../games";
import { Screen } from "../screen/Screen";
import { useAnswer } from "../useAnswer";
import { Loading } from "./EmptyState";
import { Export } from "./Export";
import { Incomplete } from "./HandTile";
import { HistoryPage } from "./HistoryPage";
import { Playback } from "./Playback";
import { DecisionReview } from "./Review";
import { Steps } from "./Steps";
import { useNightsFrom } from "./useNights";
import { whenOf } from "./words";
import "./Replay.css";

interface ReplayProps {
  /** It counts from 1. It comes from the address, so it may be anything. */
  step: number;
  /** The link back to the list keeps this filter. */
  player?: string;
}

export function HandReplay({ hand, ...props }: ReplayProps & { hand: string }) {
  const { answer, problem } = useAnswer<Replay>(`history/hands/${encodeURIComponent(hand)}`);
  const night = useNightsFrom(answer?.hand.hand)?.nights[0]?.night;
  if (!answer) {
    return (
      <HistoryPage tab="Nights">
        <Loading problem={problem} />
      </HistoryPage>
    );
  }
  const about = answer.hand;
  return (
    <>
      <header class="page-header spread crumbs">
        <a class="button" {...linkTo({ night: night?.toString(), player: props.player })}>
          <span aria-hidden="true">‹ </span>
          {night ? `Night ${night}` : "Nights"}
        </a>
        <p class="hint">
          {GAMES[about.game]?.heading} ·{" "}
          {whenOf(about, { dateStyle: "medium", timeStyle: "short" })}
        </p>
        <Incomplete {...about} />
        <SiteNav current="history" />
      </header>
      <Stepper {...answer} {...props}>
        <Export
          what={`hand ${about.hand}`}
          choice={{ hand: `${about.hand}` }}
          onlyCsv={about.ending === "misdeal" || about.seats.length < 2}
        />
      </Stepper>
    </>
  );
}

/** Steps through a hand, with a review of each move. */
export function Stepper(props: RenderableProps<Replay & ReplayProps>) {
  const { hand, frames, step, player, children } = props;
  const last = frames.length - 1;
  const within = (n: number) => Math.max(0, Math.min(last, Math.trunc(n) || 0));
  const at = within(step - 1);
  const frame = frames[at];
  const [playing, setPlaying] = useState(false);

  function show(n: number, play = false) {
    setPlaying(play && n < last);
    if (within(n) !== at) replaceQuery({ hand: `${hand.hand}`, player, step: `${within(n) + 1}` });
  }

  useLayoutEffect(() => {
    if (!playing || !frame) return;
    const timer = setTimeout(() => show(at + 1, true), lengthMs(frame));
    return () => clearTimeout(timer);
  }, [playing, at]);

  if (!frame) return null;
  return (
    <main class="replay column">
      <Screen snapshot={frame.snapshot} caption={captionOf(frame)} />
      <Playback frames={frames} at={at} playing={playing} show={show} />
      <DecisionReview hand={hand} frame={frame} playing={playing} />
      <Steps frames={frames} at={at} show={show} />
      {children}
    </main>
  );
}
