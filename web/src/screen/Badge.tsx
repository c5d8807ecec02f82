import "./Badge.css";

export const seatColour = (seat: number) => ({ "--seat": `var(--seat-${seat})` });

/** A seat's number ties it to its line on the graph. */
export function Badge({ seat }: { seat: number }) {
  return (
    <span class="badge" style={seatColour(seat)}>
      {seat}
    </span>
  );
}
