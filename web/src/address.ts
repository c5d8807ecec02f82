// The address holds the whole question, so that it can be shared.

import { useEffect, useState } from "preact/hooks";

type Values = Record<string, string | string[] | undefined>;

export function query(values: Values): string {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    Array.isArray(value) ? value.map((each) => [name, each]) : value ? [[name, value]] : [],
  );
  return `?${new URLSearchParams(pairs)}`.replace(/\+/g, "%20");
}

/** The viewer's key goes along after the #, so that the way back to the table opens the same view. */
export function withKey(address: string): string {
  const key = fromHash("key");
  return key ? `${address}#${new URLSearchParams({ key })}` : address;
}

function announce() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Changes the question, with no new entry for the Back button. */
export function replaceQuery(values: Values) {
  history.replaceState(null, "", withKey(query(values)));
  announce();
}

export function navigate(values: Values) {
  history.pushState(null, "", withKey(query(values)));
  scrollTo(0, 0);
  announce();
}

/** Returns the attributes of a link to another question. */
export function linkTo(values: Values) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(values);
  }
  return { href: withKey(query(values)), onClick };
}

export function useAddress(): URLSearchParams {
  const [search, setSearch] = useState(location.search);
  useEffect(() => addEventListener("popstate", () => setSearch(location.search)), []);
  return new URLSearchParams(search.replace(/\+/g, "%2B")); // People type "hand=QQ+".
}

/** Reads from after the # in the page's address, which is never sent anywhere. */
export function fromHash(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}
