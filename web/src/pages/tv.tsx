import "../style/reset.css";
import { fromHash } from "../address";
import { moveToHttps, needsHttps } from "../https";
import { start } from "../page";
import { Tv } from "../screen/Tv";

async function open(key: string | null) {
  if (key && (await needsHttps(key))) moveToHttps();
  else start(<Tv />);
}

open(fromHash("key"));
