// Every page starts here.

import { type ComponentChild, render } from "preact";

const TRIED = "edition tried";

export function start(page: ComponentChild) {
  addEventListener("hashchange", () => location.reload());
  if (document.documentElement.hasAttribute("data-too-old")) return; // browser.ts has said so.
  document.body.textContent = "";
  render(page, document.body);
}

/** Reloads the page if the table has a newer one, but only once, in case a cache keeps the old. */
export async function followUpgrade() {
  const reply = await fetch("assets/edition.txt").catch(() => {});
  const served = reply?.ok && (await reply.text());
  if (served === EDITION) sessionStorage.removeItem(TRIED);
  else if (served && served !== sessionStorage.getItem(TRIED)) {
    sessionStorage.setItem(TRIED, served);
    location.reload();
  }
}
