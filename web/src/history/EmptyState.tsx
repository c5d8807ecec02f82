import type { ComponentChildren } from "preact";
import "./EmptyState.css";

/** It takes the place of a list that has nothing in it. */
export function EmptyState({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <div class="empty-state column panel" role="status">
      <span class="two-cards">
        <i />
        <i />
      </span>
      {title && <h2>{title}</h2>}
      <p class={title && "quiet"}>{children}</p>
    </div>
  );
}

/** It takes the place of an answer that has not come. */
export function Loading({ problem }: { problem?: string }) {
  return problem ? (
    <EmptyState>{problem}</EmptyState>
  ) : (
    <p class="loading hint" role="status">
      Asking the table…
    </p>
  );
}
