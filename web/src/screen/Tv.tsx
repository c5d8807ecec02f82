import type { ComponentChildren } from "preact";
import type { Frame, Snapshot } from "#schema";
import { fromHash } from "../address";
import { DemoPanel } from "../components/DemoPanel";
import { Fairness, fairness } from "../components/Fairness";
import { Fit } from "../components/Fit";
import { captionOf } from "../frames";
import { useTable } from "../useTable";
import { notices } from "../words";
import { Screen } from "./Screen";
import { useLastShown } from "./useLastShown";
import "./Tv.css";

export function Tv() {
  const { snapshot, problem } = useTable(fromHash("key"));
  const frame = useLastShown(problem ? null : (snapshot?.replay ?? null));
  const demo = snapshot?.demo && (
    <>
      <a href={`demo${location.hash}`}>Move the cards yourself</a>
      <DemoPanel selfDealing={snapshot.demo.self_dealing} />
    </>
  );
  return (
    <main class={`tv ${frame ? "replaying" : ""}`}>
      {frame && snapshot ? (
        <Replaying frame={frame} now={snapshot}>
          {demo}
        </Replaying>
      ) : (
        <Screen snapshot={snapshot} problem={problem} offersClaim>
          {demo}
        </Screen>
      )}
    </main>
  );
}

interface ReplayingProps {
  frame: Frame;
  now: Snapshot;
  children: ComponentChildren;
}

/** What the room must know before the next deal, such as who is watching, stays on screen. */
function Replaying({ frame, now, children }: ReplayingProps) {
  const text = ["This hand is over.", ...now.announcements].join(" ");
  return (
    <Screen snapshot={{ ...frame.snapshot, warnings: notices(now) }} caption={captionOf(frame)}>
      <Fit text={text + JSON.stringify(fairness(now))}>
        <div class="footnote">
          <p>{text}</p>
          <Fairness {...now} />
          {children}
        </div>
      </Fit>
    </Screen>
  );
}
