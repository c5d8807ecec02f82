// The address holds the whole question, so that it can be shared.

import { useEffect, useState } from "preact/hooks";

type Values = Record<string, string | string[] | undefined>;

export function query(values: Values): string {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    Array.isArray(value) ? value.map((each) => [name, each]) : value ? [[name, value]] : [],
  );
  return `?${new URLSearchParams(pairs)}`.replaceAll("+", "%20");
}

function announce() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Changes the question, with no new entry for the Back button. */
export function replaceQuery(values: Values) {
  history.replaceState(null, "", query(values));
  announce();
}

export function navigate(values: Values) {
  history.pushState(null, "", query(values));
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
  return { href: query(values), onClick };
}

export function useAddress(): URLSearchParams {
  const [search, setSearch] = useState(location.search);
  useEffect(() => addEventListener("popstate", () => setSearch(location.search)), []);
  return new URLSearchParams(search.replaceAll("+", "%2B")); // People type "hand=QQ+".
}

/** Reads from after the # in the page's address, which is never sent anywhere. */
export function fromHash(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}
