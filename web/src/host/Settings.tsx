import type { HostSettings, SettingRow } from "#schema";
import { Backup } from "./Backup";
import { useHost } from "./context";

function Setting({ name, label, hint, choices }: SettingRow) {
  const { settings, ask, say } = useHost();
  async function choose(n: number) {
    if (await ask("PATCH", "/settings", { [name]: choices[n]?.value })) say({ text: "Saved." });
  }
  return (
    <label class="row">
      <span class="main">
        {label}
        <small>{hint}</small>
      </span>
      <select
        value={String(settings[name as keyof HostSettings])}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {choices.map(({ value, label }) => (
          <option key={value} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Settings() {
  const { setting_rows } = useHost();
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
      {rows(true)}
      <Backup />
    </>
  );
}
