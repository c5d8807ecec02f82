import type { HostSettings, SettingRow } from "#schema";
import { Select } from "../components/Select";
import { Backup } from "./Backup";
import { useHost } from "./context";
import { Button } from "./controls";
import { KioskSetting } from "./Kiosk";
import { Nights } from "./Nights";

function Setting({ name, label, hint, choices }: SettingRow) {
  const { settings, ask, say } = useHost();
  async function choose(text: string) {
    const value = choices.find((choice) => String(choice.value) === text)?.value;
    if (await ask("PATCH", "/settings", { [name]: value })) say({ text: "Saved." });
  }
  return (
    <label class="row">
      <span class="main">
        {label}
        <small>{hint}</small>
      </span>
      <Select
        value={String(settings[name as keyof HostSettings])}
        options={choices.map(({ value, label }) => [String(value), label])}
        choose={choose}
      />
    </label>
  );
}

export function Settings() {
  const { setting_rows, ask } = useHost();
  const rows = (secrecy: boolean) =>
    setting_rows
      .filter((row) => row.secrecy === secrecy)
      .map((row) => <Setting key={row.name} {...row} />);
  return (
    <>
      <h2>The game</h2>
      {rows(false)}
      <h2>Secrecy</h2>
      <p class="hint">
        The room is told of a change that shows more. It starts with the next hand.
      </p>
      <KioskSetting />
      {rows(true)}
      <Backup />
      <h2>History</h2>
      <Nights />
      <h2>Set-up</h2>
      <p class="hint">The seats and the muck reader are under Readers.</p>
      <Button onClick={() => ask("PUT", "/set-up", { step: "seats" })}>Run the set-up again</Button>
    </>
  );
}
