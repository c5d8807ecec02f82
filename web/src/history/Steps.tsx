import { captionOf } from "../frames";
import { Badge } from "../screen/Badge";
import { chapters } from "./chapters";
import type { PlaybackProps } from "./Playback";
import "./Steps.css";

/** Lists what each player did, so that one can go straight to the decision in dispute. */
export function Steps({ frames, at, show }: Omit<PlaybackProps, "playing">) {
  const acts = frames.flatMap((frame, n) => (frame.seat ? { n, frame, seat: frame.seat } : []));
  if (!acts.length) return null;
  return (
    <section class="steps column" aria-label="Moves">
      {chapters(frames).map(({ title, start, stop }) => {
        const here = acts.filter(({ n }) => start <= n && n < stop);
        return (
          here.length > 0 && (
            <div key={title}>
              <h2 class="hint">{title}</h2>
              <div class="wrap">
                {here.map(({ n, frame, seat }) => (
                  <button
                    key={n}
                    type="button"
                    class="inline"
                    aria-current={n === at ? "step" : undefined}
                    onClick={() => show(n)}
                  >
                    <Badge seat={seat} /> <span>{captionOf(frame)}</span>
                  </button>
                ))}
              </div>
            </div>
          )
        );
      })}
    </section>
  );
}
