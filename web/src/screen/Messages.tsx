import { useLayoutEffect, useState } from "preact/hooks";
import { Fit } from "../components/Fit";

const LETTERS_A_PAGE = 280; // Two lines hold this many.
const PAGE_MS = 7000;

function inPages(sentences: string[]): string[][] {
  const pages: string[][] = [];
  for (const sentence of sentences) {
    const last = pages[pages.length - 1];
    if (last && [...last, sentence].join(" ").length <= LETTERS_A_PAGE) last.push(sentence);
    else pages.push([sentence]);
  }
  return pages;
}

/** Sentences that would be too small to read together take turns, from the first after a change. */
export function Messages({ sentences }: { sentences: string[] }) {
  const [turn, setTurn] = useState(0);
  const pages = inPages(sentences);
  useLayoutEffect(() => {
    setTurn(0);
    if (pages.length < 2) return;
    const timer = setInterval(() => setTurn((n) => n + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [sentences.join()]);
  const page = pages[turn % pages.length] ?? [];
  const place = pages.length > 1 ? `(${(turn % pages.length) + 1} of ${pages.length})` : "";
  return (
    <p role="alert">
      <Fit text={page.join() + place}>
        {page.map((sentence, n) => (
          <span key={n} class="message">
            {sentence}{" "}
          </span>
        ))}
        {place}
      </Fit>
    </p>
  );
}
