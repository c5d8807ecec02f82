import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "#schema";
import { Fit } from "../components/Fit";
import { captionOf } from "../frames";
import { chapters } from "./chapters";
import "./Playback.css";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

// On a 24 by 24 grid.
const SIGNS = {
  "Previous step": "M5 5h3v14H5ZM19 5v14L9 12Z",
  Play: "M7 4v16l13-8Z",
  Pause: "M6 5h4v14H6Zm8 0h4v14h-4Z",
  "Next step": "M16 5h3v14h-3ZM5 5v14l10-7Z",
};

interface PlaybackProps {
  frames: Frame[];
  at: number;
  playing: boolean;
  show(frame: number, play?: boolean): void;
}

export function Playback({ frames, at, playing, show }: PlaybackProps) {
  const frame = frames[at];
  const ended = at === frames.length - 1;

  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const by = ARROWS[event.key];
      if (by && !event.altKey && !event.metaKey) show(at + by); // those are Back and Forward
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  return (
    <section class="playback actions" aria-label="Replay controls">
      <output aria-label="Step">
        <Fit text={frame ? captionOf(frame) : ""} />
      </output>
      {frame?.move !== null && !playing && (
        <button
          type="button"
          class="to-review"
          onClick={() => document.querySelector(".review")?.scrollIntoView()}
        >
          Review
        </button>
      )}
      <div class="step-buttons">
        <StepButton name="Previous step" atEnd={at === 0} press={() => show(at - 1)} />
        <StepButton
          name={playing ? "Pause" : "Play"}
          press={() => (playing ? show(at) : show(ended ? 0 : at + 1, true))}
        />
        <StepButton name="Next step" atEnd={ended} press={() => show(at + 1)} />
      </div>
      <div class="streets">
        {chapters(frames).map(({ title, start, stop }) => (
          <button
            key={title}
            type="button"
            aria-current={start <= at && at < stop ? "step" : undefined}
            style={{ "--done": Math.max(0, Math.min(1, (at + 1 - start) / (stop - start))) }}
            onClick={() => show(start)}
          >
            {title}
          </button>
        ))}
      </div>
    </section>
  );
}

/** One at the end of the hand is not `disabled`, which would drop the keyboard's focus. */
function StepButton({
  name,
  atEnd,
  press,
}: {
  name: keyof typeof SIGNS;
  atEnd?: boolean;
  press(): void;
}) {
  return (
    <button
      type="button"
      class={name.endsWith("step") ? "" : "primary"}
      aria-label={name}
      aria-disabled={atEnd}
      onClick={press}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[name]} />
      </svg>
    </button>
  );
}
