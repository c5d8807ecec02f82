import "../style/base.css";
import "../history/page.css";
import { moveToHttps, needsHttps } from "../https";
import { start } from "../page";
import { Phone } from "../player/Phone";

if (await needsHttps()) moveToHttps();
else start(<Phone />);
