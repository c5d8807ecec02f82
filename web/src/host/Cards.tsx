import { useState } from "preact/hooks";
import { Card, spoken } from "../components/Card";
import { Button } from "./controls";
import "./Cards.css";

const RANKS = [..."AKQJT98765432"];
const SUITS = [..."shdc"];

export const DECK_SIZE = RANKS.length * SUITS.length;

/** A rank and then a suit, since 52 cards at once would be too small for a thumb. */
export function CardPicker({ pick }: { pick(face: string): unknown }) {
  const [rank, setRank] = useState<string>();
  return (
    <div class="picker">
      <div class="ranks">
        {RANKS.map((each) => (
          <Button
            key={each}
            kind={each === rank ? "primary" : undefined}
            onClick={() => setRank(each)}
          >
            {each === "T" ? "10" : each}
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

/** The 52 cards, with a gap for each that is lacking. */
export function DeckGrid({ lacking, next }: { lacking: string[]; next?: string }) {
  return (
    <ul class="deck-grid" aria-label="The deck">
      {SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)).map((face) =>
        lacking.includes(face) ? (
          <li
            key={face}
            class={face === next ? "gap next" : "gap"}
            aria-label={`no ${spoken(face)}`}
          >
            {face[0] === "T" ? "10" : face[0]}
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
