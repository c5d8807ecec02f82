import { useLayoutEffect, useState } from "preact/hooks";
import type { Link, Snapshot } from "#schema";
import { request } from "../api";
import { Fit } from "../components/Fit";
import "./Join.css";

const REFRESH_MS = 30_000; // The Pi may find its network, or be given another address.

/** Gives the link by which a phone joins, between hands. A stream must not show it. */
export function useJoinLink(snapshot?: Snapshot): Link | undefined {
  const [link, setLink] = useState<Link>();
  const open = !!snapshot?.claimed && snapshot.view !== "delayed";
  const wanted = open && (snapshot.over || snapshot.street === "idle");
  useLayoutEffect(() => {
    if (!wanted) return;
    const ask = () =>
      request("GET", "join")
        .then((reply) => reply.json())
        .then(setLink, () => setLink(undefined));
    ask();
    const timer = setInterval(ask, REFRESH_MS);
    return () => clearInterval(timer);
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
