import type { Finding, Preflop } from "#schema";
import { cardsIn } from "../cards";
import { Cards } from "../components/Card";
import { useAnswer } from "../useAnswer";
import { count } from "../words";
import { Cycle } from "./Cycle";
import { MatrixLoading } from "./MatrixLoading";
import "./Findings.css";

const FILES = { csv: "For a spreadsheet, 12 MB", npy: "For NumPy, 7 MB", npz: "Compressed, 3 MB" };
const TONES: Record<string, string> = { differs: "bad", answered: "gold" };
const MOST_DRAWN = 3; // The cycle draws the findings that have more hands.

export function Findings() {
  const { answer, problem } = useAnswer<Preflop>("preflop");
  if (!answer) return <MatrixLoading problem={problem} />;
  return (
    <div class="columns">
      <div class="column">
        <h2>One deck, 26 hands, and each beats the next</h2>
        <Cycle links={answer.cycle} boards={answer.boards} />
        <h2>The whole matrix</h2>
        <p class="hint">
          For each of the 1,326 hands against each other, how many of the {count(answer.boards)}{" "}
          boards it wins alone.
        </p>
        <div class="files wrap">
          {Object.entries(FILES).map(([format, use]) => (
            <a key={format} class="button" href={`api/preflop/matrix?format=${format}`} download>
              <b>heads-up.{format}</b> <small class="quiet">{use}</small>
            </a>
          ))}
        </div>
      </div>
      <div class="column">
        <h2>Timo Denk's findings, counted again</h2>
        {answer.findings.map((finding) => (
          <Checked key={finding.title} {...finding} />
        ))}
      </div>
    </div>
  );
}

function Checked({ title, hands, published, found, verdict }: Finding) {
  return (
    <article class="finding spread panel">
      <h3>
        {title} <small class={`tag ${TONES[verdict] ?? "good"}`}>{verdict}</small>
      </h3>
      <div class="inline">
        {hands.length <= MOST_DRAWN &&
          hands.map((hand) => <Cards key={hand} faces={cardsIn(hand) ?? []} />)}
      </div>
      <dl>
        <dt class="quiet">Published</dt>
        <dd>{published}.</dd>
        <dt class="quiet">Exact</dt>
        <dd>{found}.</dd>
      </dl>
    </article>
  );
}
