import { Card } from "./Card";
import "./Outs.css";

interface OutsProps {
  outs: string[];
  tying_outs: string[];
  /** There is room for this many cards. Any more are counted, and not drawn. */
  room?: number;
}

/** The cards that would put a hand in front stand apart from those that would only tie. */
export function Outs({ outs, tying_outs, room = Infinity }: OutsProps) {
  if (!outs.length && !tying_outs.length) return null;
  // A label takes the place of two cards.
  const left = outs.length ? room - outs.length - 2 : room;
  const labels = outs.length && tying_outs.length ? 2 : 1;
  return (
    <div class="outs" style={{ "--places": outs.length + tying_outs.length + 2 * labels }}>
      <Group label={outs.length === 1 ? "out" : "outs"} faces={outs} room={room} />
      <Group label="to tie" faces={tying_outs} room={left} />
    </div>
  );
}

function Group({ label, faces, room }: { label: string; faces: string[]; room: number }) {
  if (!faces.length) return null;
  const drawn = faces.length > room ? faces.slice(0, Math.max(0, room - 1)) : faces;
  return (
    <>
      <span class="label">
        <b>{faces.length}</b> {label}
      </span>
      {drawn.map((face) => (
        <Card key={face} face={face} />
      ))}
      {drawn.length > 0 && drawn.length < faces.length && <b class="more">…</b>}
    </>
  );
}
