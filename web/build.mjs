// Bundles each of src/pages into static/, with the fonts and their licences.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { build } from "esbuild";

const PRODUCT = "Smart poker table";
// Any other page is called by its file's name.
const TITLES = { tv: PRODUCT, player: `Your seat · ${PRODUCT}` };
// The browsers in televisions are years behind. compat.mjs checks these pages.
const FOR_TELEVISIONS = ["tv", "overlay"];

const pages = readdirSync("src/pages").map((file) => parse(file).name);
const titleOf = (page) => TITLES[page] ?? `${page[0].toUpperCase()}${page.slice(1)} · ${PRODUCT}`;
const chromiumFor = (page) => (FOR_TELEVISIONS.includes(page) ? 79 : 111);

const read = (path) => readFileSync(path, "utf8");
const write = (name, text) => writeFileSync(join("static", name), text);

// A page knows by this when the table has been upgraded under it.
const sources = readdirSync("src", { recursive: true }).filter((name) => name.includes("."));
const digest = createHash("sha256").update(read("build.mjs")).update(read("package-lock.json"));
for (const name of sources.sort()) digest.update(read(join("src", name)));
const edition = digest.digest("hex").slice(0, 16);

rmSync("static", { recursive: true, force: true });
const bundle = (entryPoints, options) =>
  build({
    entryPoints,
    entryNames: "[name]",
    outdir: "static",
    bundle: true,
    minify: true,
    logLevel: "warning",
    ...options,
  });

for (const page of pages) {
  await bundle([`src/pages/${page}.tsx`], {
    format: "esm",
    target: [`chrome${chromiumFor(page)}`, "safari16.4", "firefox115"],
    define: { EDITION: JSON.stringify(edition) },
  });
  const html = read("src/page.html").replaceAll("PAGE", page).replace("TITLE", titleOf(page));
  write(`${page}.html`, html.replace("CHROMIUM", chromiumFor(page)));
}
await bundle(["src/browser.ts"], { target: "es5" });
await bundle(["src/style/fonts.css", "src/icon.svg"], {
  loader: { ".svg": "copy", ".woff2": "file", ".woff": "file" },
});
// A saved report takes its font along.
await bundle(["src/report/saved-fonts.css"], { loader: { ".woff2": "dataurl" } });

const fonts = read("src/style/fonts.css").match(/@fontsource[\w-]*\/[\w-]+/g);
const licences = [...new Set(fonts)].map((font) => read(`node_modules/${font}/LICENSE`));
write("font-licences.txt", [...new Set(licences)].join("\n\n"));
write("edition.txt", edition);
