import { useState } from "preact/hooks";
import type { SeatState } from "#schema";
import { names } from "../words";
import { useHost } from "./context";

/** The table tells of seats by number, and the host knows them by name. */
export function withNames(text: string, seats: SeatState[]): string {
  const name = (n: string) => names(seats.filter(({ seat }) => seat === +n));
  return text.replace(/\bseat (\d+(?:(?:, \d+)* or \d+)?)/g, (_, list) =>
    list.replace(/\d+/g, name),
  );
}

/** For a sheet, which closes once it is obeyed. However late a second tap comes, it is a repeat. */
export function useCommandOnce() {
  const [after] = useState(useHost().commands);
  return useCommand(undefined, after);
}

/** Gives commands until one is refused, and shows what came of it. `hand` keeps them to that hand. */
export function useCommand(hand?: number, seen?: number) {
  const { snapshot, commands, ask, say } = useHost();
  return async (...all: string[]): Promise<boolean> => {
    let reason = "";
    for (const command of all) {
      const reply = await ask("POST", "", { command, hand, after: seen ?? commands });
      if (!reply) return false;
      ({ reason } = await reply.json());
    }
    say({ text: withNames(reason, snapshot.seats) });
    return true;
  };
}
