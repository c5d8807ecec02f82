import type { ComponentChildren } from "preact";
import type { Price } from "#schema";
import { linkTo, query, replaceQuery } from "../address";
import { Equity } from "../components/Equity";
import { Tabs } from "../components/Tabs";
import { useAnswer } from "../useAnswer";
import "./PotOdds.css";

const FIELDS = [
  { name: "pot", label: "Pot", hint: "before the bet" },
  { name: "bet", label: "Bet", hint: "" },
  { name: "call", label: "Call", hint: "for less", blank: "In full" },
  { name: "outs", label: "Outs", hint: "", blank: "None" },
  { name: "unseen", label: "Unseen", hint: "cards", blank: "47" },
];
const EXAMPLE: Record<string, string> = { pot: "100", bet: "50" };
const SIZES = { "⅓ pot": 1 / 3, "½ pot": 1 / 2, "⅔ pot": 2 / 3, Pot: 1, "2 × pot": 2 };

const ratio = (n: number) => n.toLocaleString("en", { maximumSignificantDigits: n < 1 ? 2 : 3 });

export function PotOdds({ address }: { address: URLSearchParams }) {
  const given = FIELDS.some(({ name }) => address.has(name));
  const typed = Object.fromEntries(
    FIELDS.map(({ name }) => [name, (given ? address.get(name) : EXAMPLE[name]) ?? ""]),
  );
  const whole = typed.pot && typed.bet;
  const { answer, problem, pending } = useAnswer<Price>(whole ? `odds/price${query(typed)}` : null);
  // An empty pot stays in the address, or the example would come back.
  const question = (change: Record<string, string>) => {
    const values = { ...typed, ...change };
    return { tab: "price", ...values, pot: [values.pot ?? ""] };
  };
  const sized = (part: number) => `${Number((Number(typed.pot) * part).toFixed(2))}`;
  const usual = Object.entries(SIZES).map(([title, part]) => ({
    title,
    open: sized(part) === typed.bet,
    ...linkTo(question(Number(typed.pot) ? { bet: sized(part), call: "" } : {})),
  }));

  return (
    <div class="column pot-odds">
      <div class="panel question">
        {FIELDS.map(({ name, label, hint, blank }) => (
          <label key={name}>
            <span>
              {label} <small class="hint">{hint}</small>
            </span>
            <input
              type="text"
              inputmode="decimal"
              autocomplete="off"
              placeholder={blank}
              value={typed[name]}
              onInput={(event) =>
                replaceQuery(question({ [name]: event.currentTarget.value.trim() }))
              }
            />
          </label>
        ))}
        <Tabs label="Usual bets" tabs={usual} />
      </div>
      <p class={problem ? "bad" : "hint"} role="status">
        {whole ? problem : "Give the pot and the bet."}
      </p>
      {answer && (
        <div class="columns" aria-busy={pending}>
          <Call {...answer} />
          <Frequencies {...answer} />
        </div>
      )}
    </div>
  );
}

function Call({ equity_needed, odds, outs_chance, outs_enough, pot_odds_sentence }: Price) {
  return (
    <section class="column panel" aria-label="Pot odds">
      <h2>Is the call worth it?</h2>
      <Share share={equity_needed} title="Equity needed">
        The pot offers {ratio(odds)} to 1
      </Share>
      {outs_chance !== null && (
        <Share
          share={outs_chance}
          title="The next card is an out"
          tone={outs_enough ? "good" : "bad"}
        >
          {outs_enough ? "Enough to call" : "Too little to call"}
        </Share>
      )}
      <p>{pot_odds_sentence}</p>
    </section>
  );
}

function Frequencies(price: Price) {
  return (
    <section class="column panel" aria-label="Frequencies">
      <h2>How often to bluff, and to call</h2>
      <Share share={price.bluff_share} title="Bets that are bluffs">
        {ratio(price.bluffs_per_value_bet)} for each value bet
      </Share>
      <Share share={price.calling_frequency} title="Hands that call">
        Of those that can beat a bluff
      </Share>
      <p>{price.frequencies_sentence}</p>
      <p class="hint">This is a model of two players on the river, where a called bluff loses.</p>
    </section>
  );
}

interface ShareProps {
  share: number;
  title: string;
  tone?: string;
  children: ComponentChildren;
}

function Share({ share, title, tone = "gold", children }: ShareProps) {
  return (
    <div class={`gauge ${tone}`}>
      <h3>
        {title} <small class="hint">{children}</small>
      </h3>
      <Equity share={share} places={1} />
      <span class="meter" style={{ "--share": share }} />
    </div>
  );
}
