import { useState } from "preact/hooks";
import { SUITS as NAMES, RANKS, rankOf, spoken } from "../cards";
import { Card } from "../components/Card";
import { useHost } from "./context";
import { Button } from "./controls";
import "./Cards.css";

const SUITS = Object.keys(NAMES);

/** It asks for a rank and then a suit, since 52 cards at once would be too small for a thumb. */
export function CardPicker({ pick }: { pick(face: string): unknown }) {
  const [rank, setRank] = useState<string>();
  return (
    <div class="picker">
      <div class="numbers">
        {RANKS.map((each) => (
          <Button
            key={each}
            kind={each === rank ? "primary" : undefined}
            onClick={() => setRank(each)}
          >
            {rankOf(each)}
          </Button>
        ))}
      </div>
      <div class="suits">
        {SUITS.map((suit) =>
          rank ? (
            <Button key={suit} kind="bare" onClick={() => pick(rank + suit)}>
              <Card face={rank + suit} />
            </Button>
          ) : (
            <Card key={suit} />
          ),
        )}
      </div>
    </div>
  );
}

/** Shows the game's cards, with a gap for each that is lacking. */
export function DeckGrid({ lacking, next }: { lacking: string[]; next?: string }) {
  const { faces } = useHost();
  return (
    <ul class="deck-grid" style={{ "--ranks": faces.length / SUITS.length }} aria-label="The deck">
      {faces.map((face) =>
        lacking.includes(face) ? (
          <li
            key={face}
            class={`gap centred ${face === next ? "next" : ""}`}
            aria-label={`no ${spoken(face)}`}
          >
            {rankOf(face)}
          </li>
        ) : (
          <li key={face}>
            <Card face={face} />
          </li>
        ),
      )}
    </ul>
  );
}
