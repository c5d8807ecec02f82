import "../style/base.css";
import { fromHash } from "../address";
import { needsHttps } from "../https";
import { Overlay } from "../overlay/Overlay";
import { start } from "../page";

// A key that needs HTTPS is not one for a stream, so it is never sent.
const key = fromHash("key");
start(<Overlay wrongLink={!!key && (await needsHttps(key))} />);
