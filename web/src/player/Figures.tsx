import type { OwnFigures, StartingHands, Figures as Sums } from "#schema";
import { EmptyState, Loading } from "../history/EmptyState";
import { signed, tone, whenOf } from "../history/words";
import { LuckChart, Verdict } from "../report/Luck";
import { useAnswer } from "../useAnswer";
import { count, counted, percent } from "../words";

export function Figures() {
  const { answer, problem } = useAnswer<OwnFigures>("player/figures");
  if (!answer) return <Loading problem={problem} />;
  const { night, figures, starting_hands, totals } = answer;
  if (!night || !figures || !totals) {
    return <EmptyState title="No figures yet">They come once you have finished a hand.</EmptyState>;
  }
  return (
    <>
      <h2>
        Night {night.night} · {whenOf(night, { dateStyle: "medium" })}
      </h2>
      <Counts {...figures} />
      {starting_hands && <Dealt {...starting_hands} />}
      <LuckChart figures={[figures]} />
      {totals.hands > figures.hands && (
        <>
          <h2>All nights</h2>
          <Counts {...totals} />
          <LuckChart figures={[totals]} />
        </>
      )}
    </>
  );
}

function Counts({ hands, flops, wins, unshown, net }: Sums) {
  const row = (label: string, figure: string, colour = "") => (
    <div class="spread">
      <dt>{label}</dt>
      <dd class={colour}>{figure}</dd>
    </div>
  );
  return (
    <dl class="counts column panel">
      {row("Hands", count(hands))}
      {row("Flops seen", count(flops))}
      {row("Wins", count(wins))}
      {unshown > 0 && row("Winner not known", count(unshown))}
      {net !== null && row("Chips", signed(net), tone(net))}
    </dl>
  );
}

function Dealt({ hands, equity, margin, verdict }: StartingHands) {
  return (
    <div class="column panel">
      <div class="spread">
        <h3>Your starting hands</h3>
        <Verdict verdict={verdict} />
      </div>
      <p>
        Over {counted(hands, "hand")}, they averaged about <b>{percent(equity)}%</b> against a
        random hand.
        {verdict !== "too few" &&
          ` Chance alone gives ${percent(0.5 - margin)}% to ${percent(0.5 + margin)}%.`}
      </p>
    </div>
  );
}
