import { useState } from "preact/hooks";
import { useHost } from "../context";
import { Button, Sheet } from "../controls";

const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const BOARD_READERS = 5;

function useLayout() {
  const { snapshot, readers } = useHost();
  return { seats: snapshot.seats.length, muck: readers.some(({ spot }) => spot === "muck") };
}

/** Returns the fields for the seats and the muck reader, and what saves them. */
export function useSeats() {
  const { ask } = useHost();
  const [{ seats, muck }, choose] = useState(useLayout());
  const fields = (
    <>
      <fieldset class="numbers" aria-label="Seats">
        {SIZES.map((n) => (
          <button
            key={n}
            type="button"
            class={n === seats ? "primary" : ""}
            aria-pressed={n === seats}
            onClick={() => choose({ seats: n, muck })}
          >
            {n}
          </button>
        ))}
      </fieldset>
      <label class="row">
        <input type="checkbox" checked={muck} onChange={() => choose({ seats, muck: !muck })} />
        <span class="main">
          There is a muck reader
          <small>It lies under the folded cards.</small>
        </span>
      </label>
      <p class="hint">That makes {2 * seats + BOARD_READERS + Number(muck)} readers.</p>
    </>
  );
  return { fields, save: () => ask("PUT", "/layout", { seats, muck }) };
}

export function SeatsSetting() {
  const { seats, muck } = useLayout();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="row" onClick={() => setOpen(true)}>
        <span class="main">
          {seats} seats, and {muck ? "a" : "no"} muck reader
        </span>
        <small>Change</small>
      </Button>
      {open && <SeatsSheet close={() => setOpen(false)} />}
    </>
  );
}

function SeatsSheet({ close }: { close(): void }) {
  const { readers_obstacle: obstacle, keeps_readers } = useHost();
  const { fields, save } = useSeats();
  return (
    <Sheet title="How many seats have readers?" close={close}>
      {fields}
      <p class={obstacle ? "bad" : "hint"}>
        {obstacle ??
          (keeps_readers
            ? "The room is told. Each spot keeps its reader, and new spots take free channels. If you have moved any wires, map the spots afterwards."
            : "The room is told.")}
      </p>
      <Button kind="primary" disabled={!!obstacle} onClick={async () => (await save()) && close()}>
        Save
      </Button>
    </Sheet>
  );
}
