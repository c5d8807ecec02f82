/** Each opens beside the console, which keeps its place. */
export function HistoryLinks() {
  return (
    <p class="history-links buttons">
      <a class="button" href="history" target="_blank" rel="noopener">
        Hand history
      </a>
      <a class="button" href="report" target="_blank" rel="noopener">
        The night's report
      </a>
    </p>
  );
}
