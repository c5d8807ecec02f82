import "./Icon.css";

// They are drawn on a 24 by 24 grid.
const PATHS = {
  star: "m12 1 3.3 7.3 7.7.9-5.8 5.3 1.6 7.9L12 18.4l-6.8 4 1.6-7.9L1 9.2l7.7-.9Z",
  warning: "M12 1 24 22H0Zm-1.3 7 .4 7.5h1.8l.4-7.5Zm0 9v2.6h2.6V17Z",
  lock: "M4 10h2V7a6 6 0 0 1 12 0v3h2v13H4Zm5 0h6V7a3 3 0 0 0-6 0Zm2 4v5h2v-5Z",
  phone: "M7 1h10a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2Zm0 3v14h10V4Z",
  bot: "M11 1h2v4h6a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2h6ZM6.5 9v4h4V9Zm7 0v4h4V9ZM8 16v2h8v-2Z",
  bolt: "M14 0 3 14h7l-1 10 12-15h-8Z",
  previous: "M5 5h3v14H5ZM19 5v14L9 12Z",
  play: "M7 4v16l13-8Z",
  pause: "M6 5h4v14H6Zm8 0h4v14h-4Z",
  next: "M16 5h3v14h-3ZM5 5v14l10-7Z",
};

/** One with no label is decoration. */
export function Icon({ name, label }: { name: keyof typeof PATHS; label?: string }) {
  return (
    <svg
      class={`icon ${name}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
