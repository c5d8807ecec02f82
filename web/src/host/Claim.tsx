import { useEffect, useState } from "preact/hooks";
import { fromHash } from "../address";
import { request } from "../api";
import { TextForm } from "./controls";

interface ClaimProps {
  claimed: boolean;
  setKey(key: string): void;
}

/** A phone with no host's key gets this page. */
export function Claim({ claimed, setKey }: ClaimProps) {
  const [refusal, setRefusal] = useState("");
  const claim = (code: string) =>
    request("POST", "claim", { code }).then(
      async (reply) => setKey((await reply.json()).key),
      (error) => setRefusal(error.message),
    );
  useEffect(() => {
    const code = fromHash("code");
    if (code && !claimed) claim(code);
  }, []);

  return claimed ? (
    <main class="sign-in">
      <h1>This console needs the host's link</h1>
      <p>Scan it from the host's phone, under Links.</p>
      <p>
        If it is lost, <code>pokertable links</code> on the table's Pi prints it.
      </p>
      <a href="./">Watch the table</a>
    </main>
  ) : (
    <main class="sign-in">
      <h1>Claim this table</h1>
      <p>The phone that claims it becomes the host's console.</p>
      <p class="hint">
        The code is on the TV that is plugged into the Pi. The installer printed it too, and so does{" "}
        <code>pokertable code</code>.
      </p>
      <TextForm label="The code on the TV" action="Claim" numeric submit={claim} />
      <p class="bad" role="alert">
        {refusal}
      </p>
    </main>
  );
}
