import type { Player, Snapshot } from "#schema";
import { linkTo, useAddress } from "../address";
import { Tabs } from "../components/Tabs";
import { named } from "../words";
import { Figures } from "./Figures";
import { OwnHands, OwnReplay } from "./OwnHands";
import { Play } from "./Play";
import { SpeechChoice, useSpeech } from "./Speech";
import { useFocus } from "./useFocus";
import { useRequest } from "./useRequest";

const TABS = { play: "Play", hands: "Hands", figures: "Luck" };

interface JoinedProps {
  /** There is none while the phone sleeps or has lost the table. */
  table?: Snapshot;
  player: Player;
  problem?: string;
  left(): void;
}

export function Joined({ table, player, problem, left }: JoinedProps) {
  const address = useAddress();
  const hand = address.get("hand");
  const tab = hand ? "hands" : (address.get("tab") ?? "play");
  const speech = useSpeech(table, player);
  const heading = useFocus<HTMLHeadingElement>(hand, true);
  const tabs = Object.entries(TABS).map(([name, title]) => ({
    title,
    open: name === tab,
    ...linkTo({ tab: name }),
  }));
  // The lists are asked for afresh after each hand, and on waking.
  const edition = `${player.hand} ${!table}`;
  return (
    <>
      <header class="page-header column">
        <h1 ref={heading} tabIndex={-1}>
          {named({ name: player.name ?? "" })}{" "}
          <small class="hint">{player.seat ? `Seat ${player.seat}` : "Not seated"}</small>
        </h1>
        <Tabs label="Your seat" tabs={tabs} />
        <div class="unseen" role="log" aria-label="The hand, spoken">
          {speech.log.map(([n, text]) => (
            <p key={n}>{text}</p>
          ))}
        </div>
      </header>
      {hand ? (
        <OwnReplay key={hand} hand={hand} step={Number(address.get("step"))} />
      ) : (
        <main class="column">
          {tab === "hands" ? (
            <OwnHands key={edition} player={`${player.id}`} before={address.get("before")} />
          ) : tab === "figures" ? (
            <Figures key={edition} />
          ) : table ? (
            <>
              <Play table={table} player={player} />
              <SpeechChoice {...speech} table={table} />
              <Leave left={left} />
            </>
          ) : (
            <p role="status" class="panel">
              {problem ?? "Connecting to the table…"}
            </p>
          )}
        </main>
      )}
    </>
  );
}

function Leave({ left }: { left(): void }) {
  const { send } = useRequest();
  async function leave() {
    left();
    await send("DELETE", "player");
  }
  return (
    <details class="panel">
      <summary>Stop using this phone</summary>
      <div class="column">
        <p>You keep your seat. To use the phone again, you will have to ask the host.</p>
        <button type="button" class="danger" onClick={leave}>
          End this phone
        </button>
      </div>
    </details>
  );
}
