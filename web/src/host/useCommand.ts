import { useState } from "preact/hooks";
import { withNames } from "../words";
import { useHost } from "./context";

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
