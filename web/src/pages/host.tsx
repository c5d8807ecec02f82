import "../style/base.css";
import { Host } from "../host/Host";
import { keptKey } from "../host/keptKey";
import { moveToHttps, needsHttps } from "../https";
import { start } from "../page";

// The browser keeps HTTP's storage from HTTPS, so the key goes along in the address.
const kept = keptKey();
if (await needsHttps()) moveToHttps(location.hash || (kept ? `#key=${kept}` : ""));
else start(<Host />);
