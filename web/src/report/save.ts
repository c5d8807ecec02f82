// The report is saved as one file, which needs neither the table nor a network.

import { download } from "../download";

const STYLES = ["report.css", "saved-fonts.css"];
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

async function style(name: string): Promise<string> {
  const reply = await fetch(`assets/${name}`);
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply.text();
}

/** Users' text gets in only through the browser's own serialiser, which escapes it. */
export async function save(report: Element, title: string, name: string) {
  const copy = report.cloneNode(true) as Element;
  for (const control of copy.querySelectorAll(".controls, a")) control.remove();
  const heading = Object.assign(document.createElement("title"), { textContent: title });
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${heading.outerHTML}
<style>${(await Promise.all(STYLES.map(style))).join("")}</style>
</head>
<body><main>${copy.outerHTML}</main></body>
</html>
`;
  download(new Blob([html], { type: "text/html" }), name);
}
