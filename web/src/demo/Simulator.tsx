import { useRef, useState } from "preact/hooks";
import type { ScriptReply, SimulatedFelt, SimulatedSpot, Snapshot } from "#schema";
import { request } from "../api";
import { Card } from "../components/Card";
import { Deck } from "../components/Deck";
import { switchDealer } from "../components/DemoPanel";
import { type Option, Select } from "../components/Select";
import { faceOf, Spot } from "./Spot";
import { useDrag } from "./useDrag";
import "./Simulator.css";

const FAULTS = ["unplugged", "loose", "hung", "noisy", "weak"];
const decks = ["A", "B"].map((name): Option => [name, `Deck ${name}`]);
const faults = FAULTS.map((name): Option => [name, `Fault: ${name}`]);
const HINT =
  "Drag a card to a spot, or off the felt to lift it. Or tap it, and then a spot. A reader's name breaks it.";
const HALF_A_FLOP = "The board is shown once the flop has all three cards.";

/** All that is done on the simulated table is sent as a table script. */
export function Simulator({ snapshot, spots }: SimulatedFelt & { snapshot: Snapshot }) {
  const [deck, setDeck] = useState("A");
  const [fault, setFault] = useState(FAULTS[0]);
  const [held, setHeld] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const pickedFrom = useRef<HTMLElement | null>(null);
  const lying = spots.flatMap(({ tags }) => tags);
  const where = (tag?: string) => spots.find(({ tags }) => tag && tags.includes(tag))?.spot;

  async function run(script: string) {
    try {
      const reply: ScriptReply = await (await request("POST", "sim", { script })).json();
      setRefusal(reply.refused[0]?.replace(/^line \d+: /, ""));
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  async function move(tag: string, to?: string) {
    const from = where(tag);
    setHeld(undefined);
    if (to === from) return;
    if (snapshot.demo?.self_dealing) await switchDealer(false);
    await run(to ? `place ${to} ${tag}` : `lift ${from} ${tag}`);
  }

  const { drag, press } = useDrag(move);
  const onBoard = spots.some(({ spot, tags }) => spot.startsWith("board") && tags.length);
  const halfAFlop = onBoard && !snapshot.board.length && !snapshot.demo?.self_dealing;

  function hold(tag: string) {
    pickedFrom.current = document.activeElement as HTMLElement;
    setHeld(tag === held ? undefined : tag);
  }

  function place(spot: string) {
    pickedFrom.current?.focus({ preventScroll: true }); // The spot's button is about to go.
    if (held) move(held, spot);
  }

  const reader = (each: SimulatedSpot) => (
    <Spot
      key={each.spot}
      {...{ ...each, held, hold, press }}
      over={drag?.over === each.spot}
      place={() => place(each.spot)}
      toggleFault={() =>
        run(each.faults.length ? `mend ${each.spot}` : `fault ${each.spot} ${fault}`)
      }
    />
  );
  const seats = snapshot.seats.map(({ seat }) => (
    <div key={seat} class="pair">
      {spots.filter(({ spot }) => spot.slice(0, -1) === `seat${seat}`).map(reader)}
    </div>
  ));
  const across = Math.ceil(seats.length / 2);

  return (
    <section
      class="simulator"
      aria-label="The felt"
      onKeyDown={({ key }) => key === "Escape" && setHeld(undefined)}
    >
      <div class="column">
        <Deck
          game={snapshot.game}
          taken={[...lying, held ?? ""].flatMap((tag) => (tag[0] === deck ? tag.slice(2) : []))}
          pick={(face) => hold(`${deck}:${face}`)}
          press={(face, event) => press(`${deck}:${face}`, event)}
        />
        <div class="buttons">
          <Select label="Deck" value={deck} options={decks} choose={setDeck} />
          <Select label="Fault" value={fault} options={faults} choose={setFault} />
          <button type="button" disabled={!where(held)} onClick={() => held && move(held)}>
            Lift the card
          </button>
          <button type="button" class="primary" onClick={() => run("host reveal")}>
            Reveal
          </button>
        </div>
        <p class={refusal ? "hint bad" : "hint"} role="status">
          {refusal ?? (halfAFlop ? HALF_A_FLOP : HINT)}
        </p>
      </div>
      <div class="baize">
        <div>{seats.slice(0, across)}</div>
        <div class="common">{spots.filter(({ spot }) => !spot.startsWith("seat")).map(reader)}</div>
        <div class="near">{seats.slice(across)}</div>
      </div>
      {drag && (
        <div class="dragged" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <Card face={faceOf(drag.tag)} faceless="unknown" />
        </div>
      )}
    </section>
  );
}
