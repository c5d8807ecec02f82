import { useEffect, useState } from "preact/hooks";
import { type Link, request } from "../api";
import "./ClaimCode.css";

/** How to become the host of a new table: on the felt, or as one line while a hand is played. */
export function ClaimCode({ large }: { large?: boolean }) {
  const [claim, setClaim] = useState<Link & { code: string }>();
  useEffect(() => {
    request("GET", "claim").then(
      async (reply) => setClaim(await reply.json()),
      () => {}, // it has just been claimed, or the page shows a lost connection
    );
  }, []);

  if (!claim) return null;
  const page = <a href={claim.url}>{claim.url.replace(/#.*/, "")}</a>;
  const code = <b class="code">{claim.code.replace(/^.../, "$& ")}</b>;
  if (!large) {
    return (
      <p class="claim">
        This table has no host yet. Open {page} and type {code}
      </p>
    );
  }
  return (
    <section class="claim large" aria-label="Claim this table">
      <img src={claim.qr} alt="QR code that claims the table" />
      <div>
        <h2>Are you the host?</h2>
        <p>
          Scan this, or open
          <br />
          {page}
          <br />
          and type
        </p>
        {code}
      </div>
    </section>
  );
}
