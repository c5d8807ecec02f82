import type { Figures, Luck } from "#schema";
import { signed, tone } from "../history/words";
import { counted } from "../words";
import "./Luck.css";

const VERDICTS = {
  "too few": ["Too few to say", ""],
  ordinary: ["Within chance", ""],
  lucky: ["Lucky", "good"],
  unlucky: ["Unlucky", "bad"],
};

const ahead = ({ won, expected }: Luck) => won - expected;
const pots = (n: number) => n.toLocaleString("en", { maximumFractionDigits: 1 });

export function LuckChart({ figures }: { figures: Figures[] }) {
  const ranked = [...figures].sort((a, b) => ahead(b.luck) - ahead(a.luck));
  const reach = Math.max(1, ...figures.flatMap(({ luck }) => [Math.abs(ahead(luck)), luck.margin]));
  const raced = figures.some(({ luck }) => luck.races > 0);
  return (
    <div class="luck panel">
      <h3>Luck, in pots</h3>
      {raced ? (
        <>
          <ol aria-label="Luck">
            {ranked.map(({ player, luck }) => (
              <Line key={player.id} name={player.name} luck={luck} reach={reach} />
            ))}
          </ol>
          <p class="legend hint">Chance stays in the grey some 19 times in 20.</p>
        </>
      ) : (
        <p class="hint">No hands raced face up with cards to come, so there is none to measure.</p>
      )}
    </div>
  );
}

export function Verdict({ verdict }: Pick<Luck, "verdict">) {
  const [words, colour] = VERDICTS[verdict];
  return <span class={`tag ${colour}`}>{words}</span>;
}

function Line({ name, luck, reach }: { name: string; luck: Luck; reach: number }) {
  const { races, won, expected, margin, verdict } = luck;
  const by = Number(ahead(luck).toFixed(1));
  // This is in percent of the width, with room at the ends for the dot.
  const x = (n: number) => `${50 + (47 * n) / reach}%`;
  return (
    <li>
      <b class="who">{name}</b>{" "}
      {races > 0 && (
        <>
          <svg
            class={verdict === "too few" ? "" : tone(by)}
            role="img"
            aria-label={`Chance allows ${pots(margin)} either way`}
          >
            <rect x={x(-margin)} y="15%" width={`${(94 * margin) / reach}%`} height="70%" rx="4" />
            <line class="zero" x1="50%" x2="50%" y2="100%" />
            <line x1="50%" x2={x(ahead(luck))} y1="50%" y2="50%" />
            <circle cx={x(ahead(luck))} cy="50%" r="5" />
          </svg>
          <b class="by">{signed(by, Math.abs(by).toFixed(1))}</b>{" "}
        </>
      )}
      <p class="hint">
        {races
          ? `Won ${pots(won)} of ${counted(races, "race")}, expected ${pots(expected)}`
          : "In no race"}
      </p>{" "}
      <Verdict verdict={verdict} />
    </li>
  );
}
