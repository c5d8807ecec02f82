import { useState } from "preact/hooks";
import { withNames } from "../words";
import { useHost } from "./context";
import { Button, Sheet } from "./controls";

const LEFT_FACE_DOWN = /^.*may have folded/; // The table's reply says this.

export function RevealSheet({ close }: { close(): void }) {
  const { snapshot, commands: after, ask, say } = useHost();
  const { hand, seats, revealed } = snapshot;
  const [partly, setPartly] = useState<string>();

  async function reveal() {
    const reply = await ask("POST", "", { command: "reveal", hand, after });
    if (!reply) return;
    const text = withNames((await reply.json()).reason, seats);
    const [caveat] = text.match(LEFT_FACE_DOWN) ?? [];
    if (caveat) return setPartly(caveat);
    close();
    say({ text });
  }

  return (
    <Sheet title={partly ? "Not every hand was shown" : `Reveal hand ${hand}?`} close={close}>
      {partly ? (
        <>
          <p class="sentence" role="alert">
            {partly}.
          </p>
          <Button onClick={reveal}>Reveal again, to show the rest</Button>
          {/* It takes the place of "Show the room", so a double tap shows no folded hand. */}
          <Button kind="primary" onClick={close}>
            Leave the rest face down
          </Button>
        </>
      ) : (
        <>
          <p>
            Everyone will see the cards of the seats that are still in.{" "}
            {revealed
              ? "That includes any that were left face down as they may have folded."
              : "Folded hands stay hidden."}
          </p>
          <Button key="first" kind="primary" onClick={reveal}>
            Show the room
          </Button>
        </>
      )}
    </Sheet>
  );
}
