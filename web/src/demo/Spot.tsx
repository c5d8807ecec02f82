import type { SimulatedSpot } from "#schema";
import { spoken } from "../cards";
import { Card } from "../components/Card";
import { Icon } from "../components/Icon";

/** A tag is a deck and a face, as in "A:Ks", unless it is a stranger's. */
export function faceOf(tag: string): string | undefined {
  return tag.startsWith("uid:") ? undefined : tag.slice(-2);
}

interface SpotProps extends SimulatedSpot {
  /** This tag has been tapped, and waits to be told where to go. */
  held?: string;
  over: boolean;
  hold(tag: string): void;
  press(tag: string, event: PointerEvent): void;
  place(): void;
  toggleFault(): void;
}

/** Shows one reader, and what truly lies on it. */
export function Spot({
  spot,
  tags,
  faults,
  held,
  over,
  hold,
  press,
  place,
  toggleFault,
}: SpotProps) {
  const broken = faults.length > 0;
  return (
    <fieldset
      class={`reader ${broken ? "broken" : ""} ${over ? "over" : ""}`}
      aria-label={spot}
      data-spot={spot}
    >
      <div class="pile">
        {tags.map((tag) => {
          const face = faceOf(tag);
          return (
            <button
              key={tag}
              type="button"
              class="bare"
              aria-label={face ? spoken(face) : "a stranger's tag"}
              aria-pressed={tag === held}
              tabIndex={held && held !== tag ? -1 : 0}
              onClick={() => hold(tag)}
              onPointerDown={(event) => press(tag, event)}
            >
              <Card face={face} faceless="unknown" />
            </button>
          );
        })}
      </div>
      <button
        type="button"
        class="bare switch"
        tabIndex={held ? -1 : 0}
        aria-label={`${broken ? "Mend" : "Break"} ${spot}`}
        title={broken ? `${faults.join(", ")}. Click to mend it` : "Click to break this reader"}
        onClick={toggleFault}
      >
        {spot} <Icon name={broken ? "warning" : "bolt"} />
      </button>
      {held && !tags.includes(held) && (
        <button
          type="button"
          class="bare target"
          aria-label={`Place it on ${spot}`}
          onClick={place}
        />
      )}
    </fieldset>
  );
}
