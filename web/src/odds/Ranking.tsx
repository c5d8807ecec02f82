import type { Preflop } from "#schema";
import { linkTo, navigate } from "../address";
import { Bar } from "../components/Equity";
import { Table } from "../components/Table";
import { useAnswer } from "../useAnswer";
import { percent } from "../words";
import { Grid } from "./Grid";
import { MatrixLoading } from "./MatrixLoading";
import "./Ranking.css";

export function Ranking() {
  const { answer, problem } = useAnswer<Preflop>("preflop");
  if (!answer) return <MatrixLoading problem={problem} />;
  return (
    <div class="columns ranking">
      <div class="column">
        <h2>The 169 starting hands, against a random hand</h2>
        <Grid
          label="The equity of each hand"
          cells={answer.ranking}
          pick={(hand) => navigate({ tab: "map", hand })}
        />
      </div>
      <Table headings={["Rank", "Hand", "Equity", "Wins", "Splits", "Combos"]}>
        {answer.ranking.map(({ name, equity, win, tie, combinations }, n) => (
          <tr key={name}>
            <td>{n + 1}</td>
            <th scope="row">
              <a {...linkTo({ tab: "map", hand: name })}>{name}</a>
            </th>
            <td class="share">
              <b>{percent(equity, 2)}%</b>
              <Bar share={equity} />
            </td>
            <td>{percent(win, 2)}%</td>
            <td>{percent(tie, 2)}%</td>
            <td>{combinations}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}
