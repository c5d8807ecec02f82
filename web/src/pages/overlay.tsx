import "../style/base.css";
import { Overlay } from "../overlay/Overlay";
import { start } from "../page";

start(<Overlay />);
