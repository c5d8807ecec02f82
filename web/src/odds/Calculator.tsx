import { useState } from "preact/hooks";
import type { Answer } from "#schema";
import { fromHash, navigate, query, replaceQuery } from "../address";
import { cardsIn } from "../cards";
import { Deck } from "../components/Deck";
import { Bar, Equity } from "../components/Equity";
import { Icon } from "../components/Icon";
import { Outs } from "../components/Outs";
import { type Option, Select } from "../components/Select";
import { GAMES } from "../games";
import { useAnswer } from "../useAnswer";
import { count, counted } from "../words";
import { CardField } from "./CardField";
import "./Calculator.css";

const [FEWEST, MOST] = [2, 10];
const GAME_NAMES = Object.entries(GAMES).map(([name, row]): Option => [name, row?.heading]);
const EXAMPLE = ["AsKs", "QhQd"];

export function Calculator({ address }: { address: URLSearchParams }) {
  const game = address.get("game")?.toLowerCase() ?? "holdem";
  const size = GAMES[game]?.hole_cards ?? 2;
  const hands = address.has("hand") || size !== 2 ? address.getAll("hand") : [...EXAMPLE];
  while (hands.length < FEWEST) hands.push("");
  // The fields are filled in this order.
  const texts = [...hands, address.get("board") ?? "", address.get("dead") ?? ""];
  const [BOARD, DEAD] = [hands.length, hands.length + 1];
  const holds = (n: number) => (n === DEAD ? Infinity : n === BOARD ? 5 : size);
  const hasRoom = (text: string, n: number) => (cardsIn(text)?.length ?? Infinity) < holds(n);

  const [chosen, choose] = useState(0);
  const next = texts.findIndex((text, n) => n >= chosen && hasRoom(text, n));
  const active = next < 0 ? DEAD : next;

  const question = (all: string[], of = game) => {
    const [board, dead] = all.slice(-2);
    return { hand: all.slice(0, -2), board, dead, game: of === "holdem" ? undefined : of };
  };
  const write = (n: number, text: string) => replaceQuery(question(texts.with(n, text)));

  function pick(face: string) {
    const holder = texts.findIndex((text) => cardsIn(text)?.includes(face));
    const n = holder < 0 ? active : holder;
    const faces = cardsIn(texts[n] ?? "") ?? [];
    write(n, (holder < 0 ? [...faces, face] : faces.filter((each) => each !== face)).join(""));
    choose(n);
  }

  function reseat(all: string[]) {
    replaceQuery(question(all));
    choose(0);
  }

  function clear(of: string) {
    navigate(question(["", "", "", ""], of));
    choose(0);
  }

  const unready = whyNot(game, hands, texts[BOARD] ?? "");
  const asked = question(texts.map((text, n) => withUnknown(text, n < BOARD ? size : 0)));
  const { answer, problem, pending } = useAnswer<Answer>(unready ? null : `odds${query(asked)}`);
  const rows = answer?.hands.length === hands.length ? answer : undefined;
  const field = (n: number) => ({
    text: texts[n] ?? "",
    active: n === active,
    choose: () => choose(n),
    write: (text: string) => write(n, text),
  });

  return (
    <div class="columns calculator">
      <div class="column">
        {hands.map((_, n) => (
          <CardField
            key={n}
            name={`Hand ${n + 1}`}
            size={size}
            example="Any cards"
            leader={!pending && leads(rows, n)}
            remove={hands.length > FEWEST ? () => reseat(texts.toSpliced(n, 1)) : undefined}
            {...field(n)}
          >
            <Result answer={rows} n={n} pending={pending} />
          </CardField>
        ))}
        <p class={`verdict ${problem ? "bad" : ""}`} role="status">
          {unready ?? problem ?? (pending ? "Counting…" : answer && basis(answer))}
        </p>
        <CardField name="Board" size={5} example="2c 9s Ts" {...field(BOARD)} />
        <CardField
          name="Dead cards"
          size={(cardsIn(texts[DEAD] ?? "")?.length ?? 0) + 1}
          example="Folded or seen"
          {...field(DEAD)}
        />
      </div>
      <div class="column tools">
        <div class="buttons">
          <Select label="Game" value={game} options={GAME_NAMES} choose={clear} />
          <button
            type="button"
            disabled={hands.length >= MOST}
            onClick={() => reseat(texts.toSpliced(BOARD, 0, ""))}
          >
            Add a hand
          </button>
          <button type="button" onClick={() => clear(game)}>
            Clear
          </button>
        </div>
        <Deck game={game} taken={texts.flatMap((text) => cardsIn(text) ?? [])} pick={pick} />
        <p class="hint">
          Tap a card to deal it to the place marked +, and again to take it back. Or type cards, as
          in As Ks, or a range, as in QQ+, AKs. This page's address holds the question: copy it to
          share it.
          {fromHash("key") && " Leave out the # and what follows, which is your private key."}
        </p>
      </div>
    </div>
  );
}

function whyNot(game: string, hands: string[], board: string): string | undefined {
  if (!Object.hasOwn(GAMES, game)) return "Choose a game from the list.";
  if (hands.length > MOST) return `A table has at most ${MOST} hands. Remove some.`;
  if ([1, 2].includes(cardsIn(board)?.length ?? 0)) return "A flop has three cards.";
}

/** An estimate must be ahead by more than its error. */
function leads(answer: Answer | undefined, n: number): boolean {
  const ours = (answer?.hands[n]?.equity ?? 0) - 2 * (answer?.error ?? 0);
  return !!answer?.hands.every(({ equity }, m) => m === n || equity <= ours);
}

/** A hand that is not whole is made up with cards that nobody knows. */
function withUnknown(text: string, size: number): string {
  const faces = cardsIn(text);
  return faces ? faces.join("") + "??".repeat(Math.max(0, size - faces.length)) : text;
}

function basis({ boards, exact, error }: Answer): string {
  if (exact) return `Exact, over ${counted(boards, "board")}.`;
  return `Estimated from ${counted(boards, "deal")}, to within ${(error * 100).toFixed(1)} points.`;
}

function Result({ answer, n, pending }: { answer?: Answer; n: number; pending: boolean }) {
  const odds = answer?.hands[n];
  if (!odds) return <div class="result" />;
  const { equity, wins, ties, hand_name } = odds;
  return (
    <>
      <div class="result" aria-busy={pending}>
        <p class="figure">
          {leads(answer, n) && <Icon name="star" label="Leader" />}{" "}
          <Equity share={equity} places={answer.exact ? 2 : 1} />
        </p>
        <p class="counts hint">
          wins {count(wins)} · splits {count(ties)}
        </p>
      </div>
      {hand_name && (
        <div class="made spread" aria-busy={pending}>
          <p class="sentence">{hand_name}</p>
          <Outs {...odds} />
        </div>
      )}
      <Bar share={pending ? 0 : equity} />
    </>
  );
}
