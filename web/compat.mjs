// Fails if the built TV or overlay, or else the files given, use anything that Chromium 79 lacks.

import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import postcss from "postcss";

const CHROMIUM = 79;
const BUILT = ["tv.js", "tv.css", "overlay.js", "overlay.css", "fonts.css"];
const browsers = [`chrome ${CHROMIUM}`];

const SCRIPT_RULES = [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2019"],
  {
    settings: {
      browsers,
      lintAllEsApis: true,
      polyfills: ["WebTransport"], // Socket.IO has this transport, but is never asked for it.
      "es-x": { aggressive: true }, // A method counts by its name, whatever it is called on.
    },
    // Chromium 79 has these later features, or arrays have methods of the same names.
    rules: Object.fromEntries(
      Object.keys(es.rules)
        .filter((rule) => /^no-(bigint|global-this|iterator-prototype-.*)$/.test(rule))
        .map((rule) => [`es-x/${rule}`, "off"]),
    ),
  },
];

/** The plugins can't tell an element from any other object, so its members count by name. */
const NEW_MEMBERS = ["Node", "Element", "HTMLElement"]
  .flatMap((type) => Object.entries(data.api[type]))
  .filter(([name, feature]) => /[A-Z]/.test(name) && isLacking(feature))
  .filter(([name]) => name !== "moveBefore") // Preact tests for it first.
  .map(([property]) => ({ property, message: `Chrome ${CHROMIUM} lacks it.` }));

function scriptFaults(text) {
  const members = { rules: { "no-restricted-properties": ["error", ...NEW_MEMBERS] } };
  return new Linter().verify(text, [...SCRIPT_RULES, members]).map(({ message }) => message);
}

function isLacking(feature) {
  const ways = [feature?.__compat?.support.chrome ?? []].flat();
  const works = ({ version_added, prefix, alternative_name, flags }) =>
    Number.parseFloat(`${version_added}`.replace("≤", "")) <= CHROMIUM &&
    !(prefix || alternative_name || flags);
  return ways.length > 0 && !ways.some(works);
}

/** Can I Use, which doiuse goes by, has few properties and values. MDN's data has the rest. */
function* declarationFaults({ prop, value }) {
  const { properties, types } = data.css;
  if (isLacking(properties[prop])) yield prop;
  for (const [, word, isCalled] of value.matchAll(/(-*[a-z][a-z-]*)(\()?/g)) {
    const feature = isCalled ? (types[word] ?? types.color[word]) : properties[prop]?.[word];
    if (isLacking(feature)) yield `${prop}: ${word}`;
  }
}

async function styleFaults(text) {
  const faults = [];
  const onFeatureUsage = ({ featureData }) => faults.push(featureData.title);
  // Chromium 79 has most of each of these, and MDN's data knows which parts.
  const ignore = ["multicolumn", "css-display-contents", "css-overflow"];
  const checker = postcss(doiuse({ browsers, ignore, onFeatureUsage }));
  const { root } = await checker.process(text, { from: undefined });
  root.walkDecls((declaration) => void faults.push(...declarationFaults(declaration)));
  return faults.map((fault) => `${fault} is not supported in Chrome ${CHROMIUM}`);
}

const given = process.argv.slice(2);
for (const file of given.length ? given : BUILT.map((name) => `static/${name}`)) {
  const text = readFileSync(file, "utf8");
  for (const fault of new Set(
    file.endsWith(".css") ? await styleFaults(text) : scriptFaults(text),
  )) {
    console.error(`${file}: ${fault}`);
    process.exitCode = 1;
  }
}
