import { useEffect, useState } from "preact/hooks";
import { fromHash } from "../address";
import { useTable } from "../useTable";
import { Claim } from "./Claim";
import { Console } from "./Console";
import { keepKey, keptKey } from "./keptKey";
import "./Host.css";

export function Host() {
  const [key, setKey] = useState(fromHash("key") ?? keptKey());
  const { snapshot, console, problem, refused } = useTable(key);
  const ours = key !== null && !!console;
  const notHostKey = refused || (snapshot && snapshot.view !== "room");

  useEffect(() => {
    // Only the key that failed is dropped, since a new one may have come.
    if (notHostKey) setKey((now) => (now === key ? null : now));
  }, [notHostKey]);
  useEffect(() => {
    if (!ours) return;
    // The key goes in the address too, so that a bookmark outlives the browser's storage.
    history.replaceState(null, "", `#key=${key}`);
    keepKey(key);
  }, [ours, key]);

  if (snapshot && key === null) return <Claim claimed={snapshot.claimed} setKey={setKey} />;
  if (snapshot && ours)
    return <Console {...{ snapshot, console, problem, setKey }} hostKey={key} />;
  return <main class="sign-in">{problem ?? "Connecting to the table…"}</main>;
}
