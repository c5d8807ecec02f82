import { fromHash } from "../address";
import { DemoPanel } from "../components/DemoPanel";
import { SiteNav } from "../components/SiteNav";
import { Screen } from "../screen/Screen";
import { useTable } from "../useTable";
import { Simulator } from "./Simulator";
import "./Demo.css";

const NEEDS_LIVE =
  "The cards are hidden from guests, as they are whenever a visitor has a seat. " +
  "Open /demo with the live link's #key.";
const MORE = { overlay: "Overlay", host: "Host's console" };

export function Demo() {
  const key = fromHash("key");
  const live = useTable(key, { felt: true });
  const room = useTable(key, { view: "room" });
  const { snapshot, felt } = live;
  const closed = snapshot && snapshot.view !== "live";
  return (
    <>
      <header class="page-header spread">
        <h1>The demo's felt</h1>
        {snapshot?.demo && <DemoPanel selfDealing={snapshot.demo.self_dealing} clears />}
        <SiteNav more={MORE} />
      </header>
      <main>
        <section class="monitor" aria-label="Live view">
          <h2>
            Live view <span class="hint">for a screen that the players can't see</span>
          </h2>
          {closed ? <Screen problem={NEEDS_LIVE} /> : <Screen {...live} />}
        </section>
        <section class="monitor" aria-label="Room view">
          <h2>
            Room view <span class="hint">for the TV beside the table</span>
          </h2>
          <Screen {...room} offersClaim />
        </section>
        {snapshot && felt && !closed && !live.problem && (
          <Simulator snapshot={snapshot} {...felt} />
        )}
      </main>
    </>
  );
}
