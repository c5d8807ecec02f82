import { fromHash } from "../address";
import { DemoPanel } from "../components/DemoPanel";
import { captionOf } from "../frames";
import { useTable } from "../useTable";
import { useTitle } from "../useTitle";
import { notices } from "../words";
import { Footnote, Screen } from "./Screen";
import { useLastShown } from "./useLastShown";
import { useStreamed } from "./useStreamed";
import "./Tv.css";

export function Tv() {
  const key = fromHash("key");
  const { snapshot, problem } = useTable(key);
  const streamed = useStreamed(key, snapshot);
  useTitle(problem);
  const frame = useLastShown(problem ? null : (snapshot?.replay ?? null));
  if (streamed && (problem || !snapshot || snapshot.warming_up)) return null;
  const demo = snapshot?.demo && (
    <>
      <a href={`demo${location.hash}`}>Move the cards yourself</a>
      <DemoPanel selfDealing={snapshot.demo.self_dealing} />
    </>
  );
  return (
    <main class={`tv ${frame ? "replaying" : ""}`}>
      {frame && snapshot ? (
        // What the room must know before the next deal, such as who is watching, stays on screen.
        <Screen
          key="replay"
          snapshot={{ ...frame.snapshot, warnings: notices(snapshot) }}
          caption={captionOf(frame)}
        >
          <Footnote
            snapshot={snapshot}
            text={["This hand is over.", ...snapshot.announcements].join(" ")}
          >
            {demo}
          </Footnote>
        </Screen>
      ) : (
        <Screen snapshot={snapshot} problem={problem} offersClaim>
          {demo}
        </Screen>
      )}
    </main>
  );
}
