import { useState } from "preact/hooks";
import { Select } from "../components/Select";
import { LIMITS } from "../words";
import { useHost } from "./context";
import { AmountField, Button, Sheet } from "./controls";
import { useCommand } from "./useCommand";

/** Returns the fields for the blinds and the limit, and the commands that would set them. */
export function useStakes() {
  const { betting } = useHost();
  const blinds = betting.blinds ?? betting.last_blinds;
  const [small, setSmall] = useState(`${blinds?.[0] ?? 1}`);
  const [big, setBig] = useState(`${blinds?.[1] ?? 2}`);
  const [limit, setLimit] = useState<string>(betting.limit);
  const fields = (
    <>
      <AmountField label="Small blind" value={small} set={setSmall} />
      <AmountField label="Big blind" value={big} set={setBig} />
      <label class="field hint">
        Limit
        <Select value={limit} options={Object.entries(LIMITS)} choose={setLimit} />
      </label>
    </>
  );
  return {
    fields,
    commands: [...(limit === betting.limit ? [] : [limit]), `blinds ${small} ${big}`],
  };
}

export function StakesSheet({ close }: { close(): void }) {
  const { betting } = useHost();
  const { fields, commands } = useStakes();
  const command = useCommand();
  const give = async (...all: string[]) => (await command(...all)) && close();
  return (
    <Sheet title="Blinds and limit" close={close}>
      {!betting.in_time && <p class="hint">A change now waits for the next hand.</p>}
      <div class="fields">{fields}</div>
      <div class="buttons">
        <Button kind="danger" onClick={() => give("blinds off")}>
          Stop recording bets
        </Button>
        <Button kind="primary" onClick={() => give(...commands)}>
          Save
        </Button>
      </div>
    </Sheet>
  );
}
