const TABS = { Nights: "history", Report: "report", Shuffles: "history?tab=shuffles" };

export function HistoryHeader({ open }: { open: keyof typeof TABS }) {
  return (
    <header class="page-header">
      <h1>History</h1>
      <nav class="tabs" aria-label="History">
        {Object.entries(TABS).map(([title, href]) => (
          <a key={title} href={href} aria-current={title === open ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
    </header>
  );
}
