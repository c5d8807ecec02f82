// A live or host's key must not cross the Wi-Fi in the clear, even from an old bookmark.

import { request } from "./api";

const KEY_START = 8; // This much tells the table which link it is, and opens nothing.
const RETRY_MS = 2000;

/** Says whether the page must not send this key from here. With no key, it asks for the console. */
export async function needsHttps(key?: string): Promise<boolean> {
  if (isSecureContext) return false; // It is on HTTPS already, or on the table's own machine.
  try {
    const reply = await request("POST", "https", { key_start: key?.slice(0, KEY_START) });
    return (await reply.json()).needed;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return needsHttps(key);
  }
}

/** The table serves both on one port. */
export function moveToHttps(hash = location.hash) {
  const { hostname, port, pathname, search } = location;
  location.replace(`https://${hostname}:${port || 80}${pathname}${search}${hash}`);
}
