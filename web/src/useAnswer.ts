import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { request, TransientError } from "./api";
import { followUpgrade } from "./page";

const RETRY_MS = 2000;
const TYPING_MS = 700; // Half a card is no mistake until then.

/** A player's page sends its key with each question, and is then told its own cards. */
export const KeyContext = createContext<string | null>(null);

export interface Answered<T> {
  /** While `pending`, this is the answer to the question before. */
  answer?: T;
  problem?: string;
  pending: boolean;
}

/** Asks one question at a time, and skips any that are overtaken while they wait. */
export function useAnswer<T>(path: string | null): Answered<T> {
  const [last, setLast] = useState<{ path: string; answer?: T; problem?: string }>();
  const key = useContext(KeyContext);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted || !path) return;
      try {
        const answer = await (await request("GET", path, undefined, key)).json();
        if (wanted) setLast({ path, answer });
        followUpgrade();
      } catch (error) {
        const transient = error instanceof TransientError;
        const problem = transient ? "Waiting for the table…" : (error as Error).message;
        setTimeout(() => wanted && setLast({ path, problem }), transient ? 0 : TYPING_MS);
        if (transient) setTimeout(enqueue, RETRY_MS);
      }
    }
    function enqueue() {
      queue.current = queue.current.then(ask);
    }
    enqueue();
    return () => {
      wanted = false;
    };
  }, [path]);

  if (!path) return { pending: false };
  const pending = last?.path !== path;
  return { answer: last?.answer, problem: pending ? undefined : last?.problem, pending };
}
