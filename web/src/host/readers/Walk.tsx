import type { MapProgress } from "#schema";
import { useHost } from "../context";

/** The host walks one card round the table, and is then shown what would change. */
export function Walk({ asking, found, advice, changes, guessed }: MapProgress) {
  const { readers } = useHost();
  if (!changes) {
    return (
      <div class="prompt centred" aria-live="polite">
        <span class="hint">
          {found} of {readers.length} spots
        </span>
        <b>{asking ? `Lay the card on ${asking}.` : "Take one card."}</b>
        <p>{advice}</p>
      </div>
    );
  }
  return (
    <div class="column" role="status">
      <p>Take the card off the table.</p>
      {guessed.length > 0 && (
        <p class="bad">
          The card was not heard at {guessed.join(", ")}, so that part of the map is a guess. Mend
          it, and map again.
        </p>
      )}
      <p>
        {changes.length ? "If you save the map, the room is told:" : "Nothing needs to change."}
      </p>
      {changes.map((change) => (
        <p key={change} class="sentence gold">
          {change}
        </p>
      ))}
    </div>
  );
}
