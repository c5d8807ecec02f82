import { useState } from "preact/hooks";
import type { MatchUp } from "#schema";
import { linkTo } from "../address";
import { cardsIn } from "../cards";
import { Cards } from "../components/Card";
import { count, percent } from "../words";
import "./Cycle.css";

// These are radii, in a square of 100.
const [HANDS, ARROWS, FIGURES] = [45, 38.5, 34];

const Hand = ({ of }: { of: string }) => <Cards faces={cardsIn(of) ?? []} />;

/** Clockwise from the top, each hand beats the next. */
export function Cycle({ links, boards }: { links: MatchUp[]; boards: number }) {
  const [open, setOpen] = useState(0);
  const link = links[open];
  function at(n: number, radius: number): [number, number] {
    const angle = (2 * Math.PI * n) / links.length;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  }
  return (
    <fieldset class="cycle" aria-label="The cycle">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {links.map(({ hand, wins }, n) => {
          const [x, y] = at(n + 0.5, FIGURES);
          const turn = (360 * (n + 0.5)) / links.length;
          return (
            <g key={hand} class={n === open ? "open" : ""}>
              <path
                d={`M46.5 ${50 - ARROWS}h7m-1.5-1.2 1.5 1.2-1.5 1.2`}
                transform={`rotate(${turn} 50 50)`}
              />
              <text x={x} y={y + 1}>
                {percent(wins / boards, 1)}
              </text>
            </g>
          );
        })}
      </svg>
      {links.map(({ hand }, n) => {
        const [x, y] = at(n, HANDS);
        return (
          <button
            key={hand}
            type="button"
            class="bare"
            style={{ left: `${x}%`, top: `${y}%` }}
            aria-pressed={n === open}
            onClick={() => setOpen(n)}
          >
            <Hand of={hand} />
          </button>
        );
      })}
      {link && (
        <div class="match-up" role="status">
          <p class="hands inline">
            <Hand of={link.hand} /> beats <Hand of={link.rival} />
          </p>
          <a {...linkTo({ hand: [link.hand, link.rival] })}>
            on {count(link.wins)} boards, or {percent(link.wins / boards, 2)}%
          </a>
        </div>
      )}
    </fieldset>
  );
}
