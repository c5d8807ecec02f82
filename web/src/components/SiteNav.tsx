// The TV shows this too, so it keeps to what Chromium 79 has.

import { withKey } from "../address";
import "./SiteNav.css";

const PAGES = {
  table: "Table",
  player: "Your seat",
  history: "History",
  report: "Report",
  odds: "Odds",
};

export type Page = keyof typeof PAGES;

interface SiteNavProps {
  current?: Page;
  /** It is one line of plain links in the size of the text around it, without the current page. */
  compact?: boolean;
  /** The key in this page's address is the host's or a player's, and so stays on this page. */
  ownKey?: boolean;
  /** These follow the usual pages, and get no key. Each title is under its address. */
  more?: Record<string, string>;
}

export function SiteNav({ current, compact, ownKey, more = {} }: SiteNavProps) {
  function addressOf(page: string) {
    const address = page === "table" ? "./" : page;
    // A player's page has a key of its own.
    return ownKey || page === "player" || page in more ? address : withKey(address);
  }
  return (
    <nav class={compact ? "site-nav compact" : "site-nav"} aria-label="Pages">
      {Object.entries({ ...PAGES, ...more })
        .filter(([page]) => !compact || page !== current)
        .map(([page, title]) => (
          <a key={page} href={addressOf(page)} aria-current={page === current ? "page" : undefined}>
            {title}
          </a>
        ))}
    </nav>
  );
}
