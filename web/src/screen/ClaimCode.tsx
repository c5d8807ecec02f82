// A new table says how to become its host: on the felt, or in one line during a hand.

import { useEffect, useState } from "preact/hooks";
import type { Claim } from "#schema";
import { request } from "../api";
import { Fit } from "../components/Fit";
import "./ClaimCode.css";

/** It is asked for again each time that it is wanted, since a restart brings a new code. */
export function useClaim(wanted: boolean): Claim | undefined {
  const [claim, setClaim] = useState<Claim>();
  useEffect(() => {
    setClaim(undefined);
    if (!wanted) return;
    request("GET", "claim").then(
      async (reply) => setClaim(await reply.json()),
      () => {}, // It has just been claimed, or the page shows a lost connection.
    );
  }, [wanted]);
  return wanted ? claim : undefined;
}

const Page = ({ url }: Claim) => <a href={url}>{url.replace(/#.*/, "")}</a>;
const Code = ({ code }: Claim) => <b class="code">{code.replace(/^.../, "$& ")}</b>;

export function ClaimLine(claim: Claim) {
  return (
    <p class="claim">
      <Fit text={claim.url}>
        No host yet. Open <Page {...claim} /> and type <Code {...claim} />
      </Fit>
    </p>
  );
}

export function ClaimCard(claim: Claim) {
  return (
    <section class="claim large inline" aria-label="Claim this table">
      <img src={claim.qr} alt="QR code that claims the table" />
      <div>
        <h2>Are you the host?</h2>
        <p>
          Scan this, or open
          <br />
          <Page {...claim} />
          <br />
          and type
        </p>
        <Code {...claim} />
      </div>
    </section>
  );
}
