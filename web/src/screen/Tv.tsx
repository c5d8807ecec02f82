import { fromHash } from "../address";
import { DemoPanel } from "../components/DemoPanel";
import { SiteNav } from "../components/SiteNav";
import { captionOf } from "../frames";
import { useTable } from "../useTable";
import { useTitle } from "../useTitle";
import { notices } from "../words";
import { useBotVoice } from "./BotMoves";
import { useJoinLink } from "./Join";
import { Recap } from "./Recap";
import { Footnote, Screen } from "./Screen";
import { SettlingUp } from "./SettlingUp";
import { useTournament } from "./tournament/useTournament";
import { useBetweenHands } from "./useBetweenHands";
import { useStreamed } from "./useStreamed";
import "./Tv.css";

export function Tv() {
  const key = fromHash("key");
  const { snapshot, problem } = useTable(key);
  const streamed = useStreamed(key, snapshot);
  useTitle(problem);
  const current = problem ? undefined : snapshot;
  const settled = current?.settling_up;
  const { frame, recap } = useBetweenHands(settled ? undefined : current) ?? {};
  const join = useJoinLink(current);
  const { large, compact, chime } = useTournament(current, join);
  const voice = useBotVoice(current);
  const between = large || (recap && <Recap {...recap} join={join} />);
  if (streamed && (problem || !snapshot || snapshot.warming_up)) return null;
  const links = (
    <>
      {/* Nobody can tap the Pi's own screen. */}
      {!fromHash("screen") && <SiteNav compact current="table" />}
      {chime}
      {voice}
      {snapshot?.demo && (
        <>
          {snapshot.demo.self_dealing && <a href="player">Take a seat</a>}
          <a href={`demo${location.hash}`}>Move the cards yourself</a>
          <DemoPanel selfDealing={snapshot.demo.self_dealing} />
        </>
      )}
    </>
  );
  return (
    <main class={`tv ${frame ? "replaying" : ""}`}>
      {frame && snapshot ? (
        // What the room must know before the next deal, such as who is watching, stays on screen.
        <Screen
          key="replay"
          snapshot={{
            ...frame.snapshot,
            warnings: notices(snapshot),
            announcements: snapshot.announcements,
          }}
          caption={captionOf(frame)}
          clock={compact}
        >
          <Footnote snapshot={snapshot} text="This hand is over.">
            {links}
          </Footnote>
        </Screen>
      ) : (
        <Screen
          snapshot={snapshot}
          problem={problem}
          offersClaim
          join={join}
          recap={settled ? <SettlingUp {...settled} /> : between}
          clock={!large && compact}
        >
          {links}
        </Screen>
      )}
    </main>
  );
}
