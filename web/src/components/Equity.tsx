import { percent } from "../words";
import "./Equity.css";

/** It never counts up to its value, since each number on the way would be a wrong one. */
export function Equity({ share, places }: { share: number; places?: number }) {
  return (
    <b class="equity">
      {percent(share, places)}
      <small>%</small>
    </b>
  );
}

export function Bar({ share }: { share: number | null }) {
  return <span class="bar" style={{ transform: `scaleX(${share ?? 0})` }} />;
}
