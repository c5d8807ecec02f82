import "../style/base.css";
import { Demo } from "../demo/Demo";
import { start } from "../page";

start(<Demo />);
