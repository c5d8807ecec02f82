import { query } from "../address";
import "./Export.css";

const FORMATS = { phh: "For poker software", csv: "For a spreadsheet" };

interface ExportProps {
  what: string;
  choice: { night?: string; player?: string; hand?: string };
  /** PHH has no way to tell a misdeal. */
  onlyCsv?: boolean;
}

export function Export({ what, choice, onlyCsv }: ExportProps) {
  return (
    <section class="export wrap" aria-label="Export">
      <p class="hint">Export {what}</p>
      {Object.entries(FORMATS)
        .filter(([format]) => format === "csv" || !onlyCsv)
        .map(([format, use]) => (
          <a
            key={format}
            class="button"
            href={`api/history/export${query({ format, ...choice })}`}
            download
          >
            <b>{format.toUpperCase()}</b> <small class="quiet">{use}</small>
          </a>
        ))}
    </section>
  );
}
