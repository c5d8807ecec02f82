import { fromAddress } from "../api";
import { DemoPanel } from "../components/DemoPanel";
import { useTable } from "../useTable";
import { Screen } from "./Screen";
import "./Tv.css";

export function Tv() {
  const { snapshot, trouble } = useTable(fromAddress("key"));
  return (
    <main class="tv">
      <Screen snapshot={snapshot} trouble={trouble} offersClaim>
        {snapshot?.demo && (
          <>
            <a href={`demo${location.hash}`}>Move the cards yourself</a>
            <DemoPanel selfDealing={snapshot.demo.self_dealing} />
          </>
        )}
      </Screen>
    </main>
  );
}
