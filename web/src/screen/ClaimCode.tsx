// A new table says how to become its host: on the felt, or in one line during a hand.

import { useEffect, useState } from "preact/hooks";
import type { Claim } from "#schema";
import { fromHash } from "../address";
import { CertificateNote } from "../components/CertificateNote";
import { Fit } from "../components/Fit";
import "./ClaimCode.css";

/** Only the Pi's own screen is given the code, and any other is told where to find it. */
type Offer = Claim | "elsewhere";

const REFRESH_MS = 5000; // The Pi may find its network, and so its address, after it has started.

export function useClaim(wanted: boolean): Offer | undefined {
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => {
    setOffer(undefined);
    if (!wanted) return;
    const headers = { "Screen-Key": encodeURIComponent(fromHash("screen") ?? "") };
    const ask = () =>
      fetch("api/claim", { headers })
        .then(async (reply) => setOffer(reply.ok ? await reply.json() : "elsewhere"))
        .catch(() => {}); // The page shows a lost connection.
    ask();
    const timer = setInterval(ask, REFRESH_MS);
    return () => clearInterval(timer);
  }, [wanted]);
  return wanted ? offer : undefined;
}

function Page({ url = new URL("host", location.href).href }: { url?: string }) {
  return <a href={url}>{url.replace(/#.*/, "")}</a>;
}

const Code = ({ code }: Claim) => <b class="code">{code.replace(/^.../, "$& ")}</b>;

export function ClaimLine({ offer }: { offer: Offer }) {
  return (
    <p class="claim">
      {offer === "elsewhere" ? (
        <Fit text="No host yet. The Pi's own screen shows the code." />
      ) : (
        <Fit text={offer.url}>
          No host yet. Open <Page url={offer.by_number ?? offer.url} /> and type <Code {...offer} />
        </Fit>
      )}
    </p>
  );
}

export function ClaimCard({ offer }: { offer: Offer }) {
  return (
    <section class="claim large" aria-label="Claim this table">
      {offer !== "elsewhere" && <img src={offer.qr} alt="QR code that claims the table" />}
      <div>
        <h2>Are you the host?</h2>
        {offer === "elsewhere" ? <WhereToLook /> : <HowToClaim {...offer} />}
      </div>
    </section>
  );
}

function WhereToLook() {
  return (
    <p>
      Open <Page /> and type the table's code.
      <br />
      The Pi's own screen shows it, and the installer printed it.
      <br />
      To see it again, run <code>pokertable code</code> on the Pi.
    </p>
  );
}

function HowToClaim(claim: Claim) {
  return (
    <>
      <p>
        Scan this, or open
        <br />
        <Page {...claim} />
        <br />
        {claim.by_number && (
          <>
            or <Page url={claim.by_number} />
            <br />
          </>
        )}
        and type
      </p>
      <Code {...claim} />
      {claim.fingerprint && <CertificateNote fingerprint={claim.fingerprint} />}
    </>
  );
}
