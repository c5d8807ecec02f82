import type { ComponentChildren } from "preact";
import type { Frame, Frequencies, HandSummary, OwnView, PotOdds, Review } from "#schema";
import { captionOf } from "../frames";
import { useAnswer } from "../useAnswer";
import { count, named, percent } from "../words";
import "./Review.css";

interface ReviewProps {
  hand: HandSummary;
  frame: Frame;
  /** A review takes the table longer than a frame lasts, so none is asked for meanwhile. */
  playing: boolean;
}

function advice({ betting }: HandSummary, playing: boolean): string {
  if (betting === "none") return "No bets were recorded in this hand, so there is none to review.";
  const how = `${playing ? "Pause on" : "Step to"} a check, call, bet or fold to see whether it was sound.`;
  if (betting !== "incomplete") return how;
  return `${how} The betting is incomplete, so only the moves that were entered have a review.`;
}

export function DecisionReview({ hand, frame, playing }: ReviewProps) {
  const wanted = frame.move !== null && !playing;
  const path = wanted ? `history/hands/${hand.hand}/moves/${frame.move}` : null;
  const { answer, problem, pending } = useAnswer<Review>(path);
  return (
    <section class="review column" aria-label="Review">
      <h2>{wanted ? `${captionOf(frame)}: was it right?` : "Was it right?"}</h2>
      {frame.reason && (
        <p class="panel">
          <b>The bot's reason.</b> {frame.reason}
        </p>
      )}
      {answer ? (
        <div class="column" aria-busy={pending}>
          <TrueOdds {...answer.pot_odds} />
          <Stern {...answer.own_view} hand={hand} free={answer.pot_odds.call === null} />
          <Balance {...answer.frequencies} />
        </div>
      ) : (
        <p class={`panel ${problem ? "bad" : "hint"}`}>
          {problem ?? (wanted ? "Working it out…" : advice(hand, playing))}
        </p>
      )}
    </section>
  );
}

function TrueOdds({ price, equity, paid, sentence }: PotOdds) {
  return (
    <Part
      title="Pot odds"
      verdict={paid === null ? undefined : paid ? "Worth a call" : "Not worth a call"}
      good={paid}
      sentence={sentence}
      places={placesToTell(price, equity)}
      shares={[
        ["True equity", equity, "judged"],
        ["Needed", price],
      ]}
    />
  );
}

function Stern({ hand, free, ...view }: OwnView & { hand: HandSummary; free: boolean }) {
  const { opponents = [], equity = null, random_equity = null, verdict, exact, sentence } = view;
  const price = verdict && !free ? view.price : null;
  const ranges = opponents.flatMap(({ seat, kept, holdings }) =>
    hand.seats
      .filter((each) => each.seat === seat)
      .map(({ player }) => `${named(player)} ${count(kept)} of ${count(holdings)}`),
  );
  return (
    <Part
      title="The player's own view"
      verdict={verdict ? `Stern: ${verdict}` : undefined}
      good={verdict && verdict === "continue"}
      sentence={sentence}
      places={placesToTell(price, equity)}
      shares={[
        ["Against any hands", random_equity],
        ["Against paying hands", equity, "judged"],
        ["Needed", price],
      ]}
    >
      {ranges.length > 0 && (
        <p class="hint">
          Hands that would have paid: {ranges.join(", ")}.{exact ? "" : " Estimated."}
        </p>
      )}
    </Part>
  );
}

function Balance({ bluff_share = null, calling_frequency = null, sentence }: Frequencies) {
  return (
    <Part
      title="Bluffing and calling"
      verdict={bluff_share === null ? undefined : "AKQ game"}
      sentence={sentence}
      shares={[
        ["Bets that are bluffs", bluff_share],
        ["Hands that call", calling_frequency],
      ]}
    />
  );
}

/** Two shares that decide a verdict should not look equal. */
function placesToTell(a: number | null, b: number | null): number {
  return (a !== null && b !== null && [0, 1, 2].find((n) => percent(a, n) !== percent(b, n))) || 0;
}

interface PartProps {
  title: string;
  verdict?: string;
  good?: boolean | null;
  /** The one that is judged takes the verdict's colour. */
  shares: [label: string, share: number | null, judged?: "judged"][];
  places?: number;
  sentence: string;
  children?: ComponentChildren;
}

function Part({ title, verdict, good, shares, places, sentence, children }: PartProps) {
  const tone = good ? "good" : good === false ? "bad" : "";
  return (
    <article class="column panel" aria-label={title}>
      <div class="spread">
        <h3>{title}</h3>
        {verdict && <span class={`tag ${tone}`}>{verdict}</span>}
      </div>
      {shares.map(
        ([label, share, judged]) =>
          share !== null && (
            <p key={label} class={`share ${judged ? tone : ""}`}>
              <small class="hint">{label}</small> <i class="meter" style={{ "--share": share }} />
              <b>{percent(share, places)}%</b>
            </p>
          ),
      )}
      <p>{sentence}</p>
      {children}
    </article>
  );
}
