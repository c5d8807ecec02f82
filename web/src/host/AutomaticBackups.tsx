import { useEffect, useState } from "preact/hooks";
import type { BackupPlace, Backups } from "#schema";
import { useHost } from "./context";

const REFRESH_MS = 3000;

function ago(seconds: number) {
  if (seconds < 60) return "under a minute ago";
  const minutes = Math.floor(seconds / 60);
  return minutes < 120 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} hours ago`;
}

function Place({ stick, seconds_ago, up_to_date, in_play, problem }: BackupPlace) {
  const since = up_to_date ? (in_play ?? "Up to date.") : "The next is on its way.";
  return (
    <div class="row">
      <span class="main">
        {stick === null ? "On the Pi" : `On the USB stick ${stick}`}
        <small>
          {seconds_ago === null ? "None made since the start." : `Made ${ago(seconds_ago)}.`}{" "}
          {!problem && since}
        </small>
        {problem && <span class="bad">{problem}</span>}
      </span>
    </div>
  );
}

export function AutomaticBackups() {
  const { peek, snapshot } = useHost();
  const [backups, setBackups] = useState<Backups>();
  useEffect(() => {
    const refresh = async () => setBackups(await peek<Backups>("/backups"));
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  if (!backups) return null;
  return (
    <>
      {backups.places.map((place) => (
        <Place key={place.stick} {...place} />
      ))}
      {backups.places.length === 1 && (
        <p class="hint">Put a USB stick in the Pi, and the table keeps backups there too.</p>
      )}
      {backups.sealed && !snapshot.awaits_old_deck && (
        <p class="hint">
          Part of a restored backup is still sealed. Lay any card of its deck on the table.
        </p>
      )}
    </>
  );
}
