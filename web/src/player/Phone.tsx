// A player's own page. Its key is never in the address, so no shared link or bookmark holds it.

import { useEffect, useState } from "preact/hooks";
import type { PhoneKey } from "#schema";
import { SiteNav } from "../components/SiteNav";
import { KeyContext, useAnswer } from "../useAnswer";
import { useTable } from "../useTable";
import { Join, Waiting } from "./Join";
import { Joined } from "./Joined";
import "./Phone.css";

const ENDED = "This phone was turned down, or has been ended or replaced. You can ask again.";

export function Phone() {
  const { answer, problem } = useAnswer<PhoneKey>("join/key");
  return (
    <>
      {answer ? <WithKey kept={answer.key} /> : <NoTable problem={problem} />}
      <footer>
        <SiteNav current="player" ownKey />
      </footer>
    </>
  );
}

function WithKey({ kept }: { kept: string | null }) {
  const [key, setKey] = useState(kept);
  const [notice, setNotice] = useState("");
  const { snapshot, player, problem, refused } = useTable(key, { sleeps: true });
  useEffect(() => {
    if (!refused) return;
    setKey(null);
    setNotice(ENDED);
  }, [refused]);

  const table = problem ? undefined : snapshot;
  if (key && player?.name) {
    return (
      <KeyContext value={key}>
        <Joined {...{ table, player, problem }} left={() => setKey(null)} />
      </KeyContext>
    );
  }
  if (!table || (key && !player?.request)) return <NoTable problem={problem} />;
  const joined = (key: string) => {
    setNotice("");
    setKey(key);
  };
  return (
    <main class="joining column">
      <h1>Join the table</h1>
      {key && player?.request ? (
        <KeyContext value={key}>
          <Waiting {...player.request} cancelled={() => setKey(null)} />
        </KeyContext>
      ) : (
        <Join notice={notice} demo={table.demo?.self_dealing} asked={joined} />
      )}
    </main>
  );
}

function NoTable({ problem }: { problem?: string }) {
  return (
    <main>
      <h1>Your seat</h1>
      <p role="status">{problem ?? "Connecting to the table…"}</p>
    </main>
  );
}
