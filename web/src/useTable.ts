import { useEffect, useState } from "preact/hooks";
import { io } from "socket.io-client";
import type { Console, SimulatedFelt, Snapshot } from "#schema";
import { followUpgrade } from "./page";

const LOST = "No connection to the table. Trying again…";
const SILENCE_MS = 8000; // The table pings every 3 s.

export interface Connection {
  snapshot?: Snapshot;
  /** Only the host is sent this. */
  console?: Console;
  /** Only the demo sends this, if it is asked for. */
  felt?: SimulatedFelt;
  /** It says why the snapshot can't be trusted to be current. */
  problem?: string;
  /** The key is no good, so trying again would not help. */
  refused?: boolean;
}

export function useTable(key: string | null, asking?: { view?: "room"; felt?: true }): Connection {
  const [connection, setConnection] = useState<Connection>({});

  useEffect(() => {
    const socket = io({
      auth: { ...asking, key: key ?? undefined },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelayMax: 2000,
    });
    const update = (change: Connection) => setConnection((last) => ({ ...last, ...change }));
    // A socket that the server has refused or dropped is no longer active.
    const lost = (why: string) =>
      socket.active ? update({ problem: LOST }) : setConnection({ problem: why, refused: true });

    // When the Wi-Fi drops nothing says so, and Socket.IO itself would wait 45 s.
    let watchdog: number | undefined;
    function resetWatchdog() {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => socket.connected && socket.disconnect().connect(), SILENCE_MS);
    }

    socket.io.on("ping", resetWatchdog);
    socket.on("connect", resetWatchdog).on("connect", followUpgrade);
    socket.on("state", (snapshot: Snapshot) => update({ snapshot, problem: undefined }));
    socket.on("console", (console: Console) => update({ console }));
    socket.on("felt", (felt: SimulatedFelt) => update({ felt }));
    socket.on("disconnect", (reason) => {
      if (reason === "io client disconnect") update({ problem: LOST });
      else lost("This link has been replaced. Ask the host for a new one.");
    });
    socket.on("connect_error", (error) => lost(error.message));
    return () => {
      clearTimeout(watchdog);
      socket.off().close();
      setConnection({});
    };
  }, [key]);

  return connection;
}
