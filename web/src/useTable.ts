import { useEffect, useState } from "preact/hooks";
import { io } from "socket.io-client";
import type { Snapshot } from "./snapshot";

export interface Connection {
  snapshot?: Snapshot;
  /** Why the snapshot can't be trusted to be current. */
  trouble?: string;
}

/** Follows the table, with the key that comes after the # in the page's address. */
export function useTable(): Connection {
  const [connection, setConnection] = useState<Connection>({});

  useEffect(() => {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    const socket = io({ auth: key === null ? {} : { key }, reconnectionDelayMax: 2000 });
    const lost = () =>
      setConnection((last) => ({ ...last, trouble: "No connection to the table. Trying again…" }));

    socket.on("state", (snapshot: Snapshot) => setConnection({ snapshot }));
    socket.on("disconnect", lost);
    // A socket that the server has refused is no longer active, and does not try again.
    socket.on("connect_error", (error) =>
      socket.active ? lost() : setConnection({ trouble: error.message }),
    );
    addEventListener("hashchange", () => location.reload());
    return () => socket.close();
  }, []);

  return connection;
}
