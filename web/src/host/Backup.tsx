import { useRef, useState } from "preact/hooks";
import { download } from "../download";
import { useHost } from "./context";
import { Button, Sheet } from "./controls";

export function Backup() {
  const { ask, say } = useHost();
  const [file, setFile] = useState<File>();
  const chooser = useRef<HTMLInputElement>(null);

  // A plain link could not carry the key.
  async function save() {
    const reply = await ask("GET", "/backup");
    if (!reply) return;
    const name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "";
    download(await reply.blob(), name);
    say({ text: `Downloaded ${name}.` });
  }

  async function restore() {
    if (!(await ask("PUT", "/backup", file))) return;
    setFile(undefined);
    say({ text: "The backup has been restored." });
  }

  return (
    <>
      <h2>Backup</h2>
      <p class="hint">Decks, players and hands, without the cards that were never shown.</p>
      <Button onClick={save}>Download a backup</Button>
      <Button onClick={() => chooser.current?.click()}>Restore from a backup</Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          setFile(input.files?.[0]);
          input.value = ""; // The same file can then be chosen again.
        }}
      />
      {file && (
        <Sheet title={`Restore ${file.name}?`} close={() => setFile(undefined)}>
          <p>
            It replaces the decks, players and hands. A backup from the console lacks the cards that
            were never shown. A copy of what is here now stays on the Pi.
          </p>
          <Button kind="danger" onClick={restore}>
            Restore
          </Button>
        </Sheet>
      )}
    </>
  );
}
