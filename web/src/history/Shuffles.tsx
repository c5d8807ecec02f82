import type { ShuffleFinding, Shuffles } from "#schema";
import { useAnswer } from "../useAnswer";
import { count, counted } from "../words";
import { EmptyState, Loading } from "./EmptyState";
import "./Shuffles.css";

const VERDICTS = {
  "too few": ["Too few hands to say", ""],
  fair: ["Nothing found", "good"],
  suspect: ["Suspect", "bad"],
};

export function ShuffleCheck() {
  const { answer, problem } = useAnswer<Shuffles>("history/shuffles");
  if (!answer) return <Loading problem={problem} />;
  if (!answer.decks.length) {
    return (
      <EmptyState title="No shuffles to check yet">
        Each deck is checked once it has hands on record.
      </EmptyState>
    );
  }
  return (
    <>
      <div>
        <h2>Are the decks shuffled well?</h2>
        <p class="hint">
          Private cards are not used. A well-shuffled deck is called suspect in at most one look in{" "}
          {count(Math.round(1 / answer.false_alarm_rate))}.
        </p>
      </div>
      <div class="shuffles tiles">
        {answer.decks.map(({ name, hands, recurrence, seats }) => (
          <section key={name} class="panel column" aria-label={`Deck ${name}`}>
            <div class="spread">
              <h2>
                Deck <bdi>{name}</bdi>
              </h2>
              <span class="hint">{counted(hands, "hand")}</span>
            </div>
            <Finding question="Do cards come back?" {...recurrence} />
            <Finding question="Is a seat favoured?" {...seats} />
          </section>
        ))}
      </div>
    </>
  );
}

function Finding({ question, verdict, sentence }: ShuffleFinding & { question: string }) {
  const [words, tone] = VERDICTS[verdict];
  return (
    <article class="column">
      <div class="spread">
        <h3>{question}</h3>
        <span class={`tag ${tone}`}>{words}</span>
      </div>
      <p>{sentence}</p>
    </article>
  );
}
