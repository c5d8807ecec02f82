// The host of a new table is asked these once. The table keeps the place.

import type { Console } from "#schema";
import { useHost } from "../context";
import { Button } from "../controls";
import { Enrolment } from "../Enrolment";
import { Frame } from "../Frame";
import { AllInStep, DeckStep, ScreenStep, SeatsStep } from "./steps";
import "./SetUp.css";

type Step = NonNullable<Console["set_up"]>;

const STEPS = { seats: SeatsStep, screen: ScreenStep, deck: DeckStep, "all-in": AllInStep };
const ORDER = Object.keys(STEPS) as Step[];

export function SetUp({ step }: { step: Step }) {
  const { deck_work, ask } = useHost();
  const at = ORDER.indexOf(step);
  const goTo = (n: number) => ask("PUT", "/set-up", { step: ORDER[n] ?? null });
  const next = () => goTo(at + 1);
  const Shown = STEPS[step];
  const nav = !deck_work && (
    <nav class="set-up" aria-label="Set-up">
      {at > 0 && (
        <Button kind="bare" onClick={() => goTo(at - 1)}>
          Back
        </Button>
      )}
      <Button kind="bare" onClick={() => goTo(ORDER.length)}>
        Skip the set-up
      </Button>
    </nav>
  );
  return (
    <Frame title={`Set-up · ${at + 1} of ${ORDER.length}`} notices={[]} page={step} nav={nav}>
      {deck_work ? (
        <Enrolment work={deck_work} onStop={() => deck_work.finished && next()} />
      ) : (
        <Shown next={next} />
      )}
    </Frame>
  );
}
