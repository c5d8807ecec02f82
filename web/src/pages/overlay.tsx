import "../style/reset.css";
import { fromHash } from "../address";
import { needsHttps } from "../https";
import { Overlay } from "../overlay/Overlay";
import { start } from "../page";

// A key that needs HTTPS is not one for a stream, so it is never sent.
async function open(key: string | null) {
  start(<Overlay wrongLink={!!key && (await needsHttps(key))} />);
}

open(fromHash("key"));
