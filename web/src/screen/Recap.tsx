import type { Link, Report, Snapshot } from "#schema";
import { Join } from "./Join";
import { NightSoFar } from "./NightSoFar";
import { Swing } from "./Swing";
import "./Recap.css";

/** Between hands, the room sees the last shown hand and the night so far. */
export function Recap({ swing, report, join }: { swing?: Snapshot; report?: Report; join?: Link }) {
  return (
    <div class={`recap ${swing ? "with-swing" : ""}`}>
      {swing && <Swing {...swing} />}
      {report && <NightSoFar {...report} />}
      {join && <Join {...join} />}
    </div>
  );
}
