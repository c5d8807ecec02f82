// The address sets the look: overlay?corner=top-right&scale=1.25&chroma=ff00ff

import { fromHash } from "../address";

const CORNERS = ["bottom-left", "bottom-right", "top-left", "top-right"];
const [SMALLEST, LARGEST] = [0.5, 2];

export interface Options {
  corner: string;
  scale: number;
  chroma?: string;
  /** The page itself says what is wrong, for someone who is setting it up. */
  explain: boolean;
  /** Each says what is wrong with an option, which then has its default. */
  mistakes: string[];
}

/** An option may follow the #, since a link ends with its key, and people add to the end. */
function given(name: string): string | undefined {
  const text = new URLSearchParams(location.search).get(name) ?? fromHash(name);
  return text?.trim().toLowerCase();
}

export function readOptions(): Options {
  const explain = given("explain") !== undefined;
  const options: Options = { corner: "bottom-left", scale: 1, explain, mistakes: [] };

  const corner = given("corner")?.replace(/[ _]/, "-") ?? options.corner;
  if (CORNERS.includes(corner)) options.corner = corner;
  else options.mistakes.push(`Set corner to one of ${CORNERS.join(", ")}.`);

  const scale = Number(given("scale")?.replace(",", ".") ?? options.scale);
  if (scale >= SMALLEST && scale <= LARGEST) options.scale = scale;
  else options.mistakes.push(`Set scale to a number from ${SMALLEST} to ${LARGEST}.`);

  const chroma = given("chroma")?.replace(/^([\da-f]{3}){1,2}$/, "#$&");
  if (chroma === undefined || CSS.supports("color", chroma)) options.chroma = chroma;
  else options.mistakes.push("Set chroma to a colour, such as magenta or ff00ff, with no #.");

  return options;
}
