/** It stands in for an answer from the matrix until there is one. */
export function MatrixLoading({ problem }: { problem?: string }) {
  return (
    <p class={`placeholder panel ${problem ? "bad" : ""}`} role="status">
      {problem ?? "Counting every hand against every other. The first time takes a while…"}
    </p>
  );
}
