import { useState } from "preact/hooks";
import { Select } from "../components/Select";
import { rememberBuyIn, usualBuyIn } from "./buyIn";
import { useHost } from "./context";
import { AmountField, Button } from "./controls";
import { Stacks } from "./Stacks";
import { useStakes } from "./Stakes";
import { useCommand } from "./useCommand";

export function StartBets() {
  const { snapshot, betting, players } = useHost();
  const { fields, commands } = useStakes();
  const command = useCommand();
  const canCarryOn = betting.stacks_wait || Object.values(betting.stacks).some(Boolean);
  const [afresh, setAfresh] = useState(false);
  const carryOn = canCarryOn && !afresh;
  const taken = snapshot.seats.filter(
    ({ seat, status }) =>
      betting.stacks[seat] || status !== "empty" || players.some((each) => each.seat === seat),
  );
  const [playing, setPlaying] = useState(() =>
    (taken.length > 1 ? taken : snapshot.seats).map(({ seat }) => seat),
  );
  const [buyIn, setBuyIn] = useState(`${usualBuyIn(betting)}`);
  const [wanted, setButton] = useState(betting.button);
  const seated = snapshot.seats.filter(({ seat }) => playing.includes(seat));
  const button = (seated.find(({ seat }) => seat === wanted) ?? seated.at(-1))?.seat;

  if (carryOn) {
    return (
      <>
        <h2>Carry on recording the bets?</h2>
        <p class="hint">
          The stacks and the button are as you left them.
          {!betting.in_time && " It starts with the next hand."}
        </p>
        <div class="fields">{fields}</div>
        <Stacks />
        <div class="actions buttons">
          <Button onClick={() => setAfresh(true)}>New buy-ins</Button>
          <Button kind="primary" onClick={() => command(...commands)}>
            Carry on
          </Button>
        </div>
      </>
    );
  }

  async function start() {
    const stacks = snapshot.seats.flatMap(({ seat }) => {
      if (playing.includes(seat)) return `stack ${seat} ${buyIn}`;
      return betting.stacks[seat] ? `stack ${seat} 0` : [];
    });
    // The blinds go last, so that any refusal leaves the betting off.
    if (await command(...stacks, `button ${button}`, ...commands)) {
      rememberBuyIn(buyIn);
    }
  }
  const toggle = (seat: number) =>
    setPlaying(playing.includes(seat) ? playing.filter((n) => n !== seat) : [...playing, seat]);

  return (
    <>
      <h2>Record the bets?</h2>
      <p class="hint">
        The screens then show the pot, the stacks and the price of a call. The cards and odds work
        without it.{!betting.in_time && " It starts with the next hand."}
      </p>
      <div class="fields">
        {fields}
        <AmountField label="Buy-in" value={buyIn} set={setBuyIn} />
        <label class="field hint wide">
          Button
          <Select
            value={button}
            options={seated.map(({ seat, name }) => [seat, name])}
            choose={(seat) => setButton(+seat)}
          />
        </label>
      </div>
      <fieldset class="playing">
        <legend class="hint">Who is playing</legend>
        {snapshot.seats.map(({ seat, name }) => (
          <label key={seat} class="row">
            <input type="checkbox" checked={playing.includes(seat)} onChange={() => toggle(seat)} />
            <span class="main">{name}</span>
          </label>
        ))}
      </fieldset>
      <div class="actions buttons">
        {canCarryOn && <Button onClick={() => setAfresh(false)}>Back</Button>}
        <Button kind="primary" disabled={playing.length < 2} onClick={start}>
          Start recording bets
        </Button>
      </div>
    </>
  );
}
