// The types of the API's replies are in "#schema", which is generated from the server's.

/** This failure may pass by itself, as a restart does. */
export class TransientError extends Error {}

/** Rejects with an error whose message can be shown as it is. */
export async function request(method: string, path: string, body?: object, key?: string | null) {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  const isFile = body instanceof Blob;
  if (!isFile) headers.set("Content-Type", "application/json");
  const options = { method, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new TransientError("The table did not answer. Check the Wi-Fi, and try again.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  const why = refusal.detail ?? `The table answered ${response.status}. Try again.`;
  throw response.status === 429 ? new TransientError(why) : new Error(why);
}
