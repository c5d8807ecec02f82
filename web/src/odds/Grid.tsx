import { RANKS } from "../cards";
import { useArrows } from "../useArrows";
import { percent } from "../words";
import "./Grid.css";

// Pairs run down the diagonal, with the suited hands above them.
const NAMES = RANKS.flatMap((row, r) =>
  RANKS.map((column, c) => (r === c ? row + row : r < c ? `${row}${column}s` : `${column}${row}o`)),
);
const FULL_HEAT = 0.35; // The colour is strongest this far from even.

interface GridProps {
  label: string;
  cells: { name: string; equity: number }[];
  open?: string | null;
  pick(name: string): void;
}

function colour(equity: number): string {
  const heat = Math.min(1, Math.abs(equity - 0.5) / FULL_HEAT) ** 0.75;
  return `color-mix(in srgb, var(--${equity > 0.5 ? "ahead" : "behind"}) ${heat * 100}%, var(--raised))`;
}

/** Shows the 169 starting hands, each with an equity. */
export function Grid({ label, cells, open, pick }: GridProps) {
  const equities = new Map(cells.map(({ name, equity }) => [name, equity]));
  const { moveFocus, tabStop } = useArrows(RANKS.length, NAMES.length);
  return (
    <figure class="heat">
      <fieldset aria-label={label} onKeyDown={moveFocus}>
        {NAMES.map((name, n) => {
          const equity = equities.get(name) ?? 0.5;
          return (
            <button
              key={name}
              type="button"
              class="centred"
              style={{ background: colour(equity) }}
              aria-pressed={open === undefined ? undefined : name === open}
              onClick={() => pick(name)}
              {...tabStop(n)}
            >
              <small>{name}</small> <b>{percent(equity)}</b>
            </button>
          );
        })}
      </fieldset>
      <figcaption class="inline hint">
        <span>Behind</span>
        <i class="meter" />
        <span>Ahead</span>
      </figcaption>
    </figure>
  );
}
