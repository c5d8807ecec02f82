import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "#schema";
import { Icon } from "../components/Icon";
import { captionOf } from "../frames";
import { chapters } from "./chapters";
import "./Playback.css";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const LABELS = { previous: "Previous step", play: "Play", pause: "Pause", next: "Next step" };

export interface PlaybackProps {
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
      if (by && !event.altKey && !event.metaKey) show(at + by); // Those are Back and Forward.
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  // A button with nowhere to go is not `disabled`, which would drop the keyboard's focus.
  const button = (name: keyof typeof LABELS, press: () => void, off?: boolean) => (
    <button
      type="button"
      class={LABELS[name].endsWith("step") ? "centred" : "centred primary"}
      aria-label={LABELS[name]}
      aria-disabled={off}
      onClick={press}
    >
      <Icon name={name} />
    </button>
  );

  return (
    <section class="playback actions" aria-label="Replay controls">
      <output aria-label="Step">{frame && captionOf(frame)}</output>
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
        {button("previous", () => show(at - 1), at === 0)}
        {playing
          ? button("pause", () => show(at))
          : button("play", () => show(ended ? 0 : at + 1, true))}
        {button("next", () => show(at + 1), ended)}
      </div>
      <div class="streets wrap">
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
