import "../style/base.css";
import { fromHash } from "../address";
import { moveToHttps, needsHttps } from "../https";
import { start } from "../page";
import { Tv } from "../screen/Tv";

const key = fromHash("key");
if (key && (await needsHttps(key))) moveToHttps();
else start(<Tv />);
