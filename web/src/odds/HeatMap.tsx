import type { HeatMap as Heat, Rival } from "#schema";
import { linkTo, query, replaceQuery } from "../address";
import { cardsIn } from "../cards";
import { Cards } from "../components/Card";
import { Deck } from "../components/Deck";
import { Table } from "../components/Table";
import { useAnswer } from "../useAnswer";
import { count, percent } from "../words";
import { CardField } from "./CardField";
import { Grid } from "./Grid";
import { MatrixLoading } from "./MatrixLoading";
import "./HeatMap.css";

export function HeatMap({ address }: { address: URLSearchParams }) {
  const hand = address.get("hand") ?? "AsKs";
  const against = address.get("against");
  const typed = cardsIn(hand);
  const path = typed && typed.length < 2 ? null : `preflop/heat-map${query({ hand })}`;
  const { answer, problem, pending } = useAnswer<Heat>(path);
  const faces = typed ?? cardsIn(answer?.hand ?? "") ?? [];
  const rival = answer?.rivals.find(({ name }) => name.toLowerCase() === against?.toLowerCase());

  const show = (text: string, name?: string) =>
    replaceQuery({ tab: "map", hand: [text], against: name });
  function pick(face: string) {
    const others = faces.filter((each) => each !== face);
    show((faces.includes(face) ? others : faces.length < 2 ? [...faces, face] : [face]).join(""));
  }

  return (
    <div class="columns heat-map">
      <CardField
        name="The hand"
        text={hand}
        meaning={answer?.hand}
        size={2}
        example="AsKs, or AKs"
        active
        write={show}
      >
        {answer && (
          <p aria-busy={pending}>
            <b>{percent(answer.equity, 1)}%</b> against a random hand
          </p>
        )}
      </CardField>
      <div class="map" aria-busy={!!answer && pending}>
        {answer ? (
          <Grid
            label={`The equity of ${answer.name} against each hand`}
            cells={answer.rivals}
            open={rival?.name ?? null}
            pick={(name) => show(hand, name === rival?.name ? undefined : name)}
          />
        ) : path ? (
          <MatrixLoading problem={problem} />
        ) : (
          <p class="placeholder panel">Pick two cards.</p>
        )}
      </div>
      {rival && answer ? (
        <Suits key={rival.name} name={answer.name} rival={rival} close={() => show(hand)} />
      ) : (
        <div class="column">
          <Deck taken={faces} pick={pick} />
          <p class="hint">
            Each square is the hand's equity against that one, in percent, all in before the flop.
            Open a square to see how the suits change it.
          </p>
        </div>
      )}
    </div>
  );
}

const intoView = (panel: Element | null) => panel?.scrollIntoView({ block: "nearest" });

function Suits({ name, rival, close }: { name: string; rival: Rival; close(): void }) {
  const matchUps = rival.match_ups.toSorted((a, b) => b.equity - a.equity);
  return (
    <section ref={intoView} class="suits column panel" aria-label="Suit combinations">
      <header class="spread">
        <h2>
          {name} against {rival.name}: {percent(rival.equity, 2)}%
        </h2>
        <button type="button" onClick={close}>
          Close
        </button>
      </header>
      <Table headings={["Against", "Equity", "Wins", "Splits", "Loses"]}>
        {matchUps.map(({ hand, rival, equity, wins, ties, losses }) => (
          <tr key={rival}>
            <th scope="row">
              <a {...linkTo({ hand: [hand, rival] })}>
                <Cards faces={cardsIn(rival) ?? []} />
              </a>
            </th>
            <td>
              <b>{percent(equity, 2)}%</b>
            </td>
            <td>{count(wins)}</td>
            <td>{count(ties)}</td>
            <td>{count(losses)}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
