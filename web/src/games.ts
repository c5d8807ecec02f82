// `make docs` writes games.json from the engine's own rows.

import rows from "./games.json";

export const GAMES: Record<string, typeof rows.holdem | undefined> = rows;
