import { useContext, useRef, useState } from "preact/hooks";
import { request } from "../api";
import { KeyContext } from "../useAnswer";

/** Sends one request at a time with the phone's key, and keeps the reason for a refusal. */
export function useRequest() {
  const key = useContext(KeyContext);
  const [refusal, setRefusal] = useState("");
  const busy = useRef(false);
  async function send(method: string, path: string, body?: object) {
    if (busy.current) return;
    busy.current = true;
    setRefusal("");
    const reply = await request(method, path, body, key).catch((error: Error) =>
      setRefusal(error.message),
    );
    busy.current = false;
    return reply;
  }
  return { send, refusal, forget: () => setRefusal("") };
}
