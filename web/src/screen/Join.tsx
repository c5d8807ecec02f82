import { useLayoutEffect, useState } from "preact/hooks";
import type { Link, Snapshot } from "#schema";
import { request } from "../api";
import { Fit } from "../components/Fit";
import "./Join.css";

/** Gives the link by which a phone joins, between hands. A stream must not show it. */
export function useJoinLink(snapshot?: Snapshot): Link | undefined {
  const [link, setLink] = useState<Link>();
  const open = !!snapshot?.claimed && snapshot.view !== "delayed";
  const wanted = open && (snapshot.over || snapshot.street === "idle");
  // It is asked for each time, since the table's address may have changed.
  useLayoutEffect(() => {
    if (!wanted) return;
    request("GET", "join")
      .then((reply) => reply.json())
      .then(setLink, () => setLink(undefined));
  }, [wanted]);
  return wanted ? link : undefined;
}

export function Join({ url, by_number, qr }: Link) {
  return (
    <section class="join-code">
      <img src={qr} alt="QR code" />
      <h2>Join with your phone</h2>
      <p>
        <Fit text={by_number ?? url} />
      </p>
    </section>
  );
}
