import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Console as HostConsole, Snapshot } from "#schema";

export interface Message {
  text: string;
  bad?: boolean;
}

export interface Host extends HostConsole {
  snapshot: Snapshot;
  /** It says why the snapshot can't be trusted to be current. */
  problem?: string;
  message?: Message;
  say(message?: Message): void;
  /** Asks under `api/host`. A refusal is shown, and gives undefined. */
  ask(method: string, path: string, body?: object): Promise<Response | undefined>;
  /** Reads under `api/host`, and says nothing of a failure. */
  peek<T>(path: string): Promise<T | undefined>;
  setKey(key: string): void;
}

export const HostContext = createContext({} as Host);

export const useHost = () => useContext(HostContext);
