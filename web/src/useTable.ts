import { useEffect, useState } from "preact/hooks";
import { io } from "socket.io-client";
import type { HostConsole } from "./api";
import type { Snapshot } from "./snapshot";

export interface Connection {
  snapshot?: Snapshot;
  /** Sent only to the host. */
  console?: HostConsole;
  /** Why the snapshot can't be trusted to be current. */
  trouble?: string;
  /** The key is no good, so trying again would not help. */
  refused?: boolean;
}

export function useTable(key: string | null): Connection {
  const [connection, setConnection] = useState<Connection>({});

  useEffect(() => {
    const socket = io({ auth: key === null ? {} : { key }, reconnectionDelayMax: 2000 });
    const learn = (news: Connection) => setConnection((last) => ({ ...last, ...news }));
    // A socket that the server has refused or dropped is no longer active.
    const lost = (why: string) =>
      socket.active
        ? learn({ trouble: "No connection to the table. Trying again…" })
        : setConnection({ trouble: why, refused: true });

    socket.on("state", (snapshot: Snapshot) => learn({ snapshot, trouble: undefined }));
    socket.on("console", (console: HostConsole) => learn({ console }));
    socket.on("disconnect", () => lost("This link has been replaced. Ask the host for a new one."));
    socket.on("connect_error", (error) => lost(error.message));
    return () => {
      socket.off().close();
      setConnection({});
    };
  }, [key]);

  return connection;
}
