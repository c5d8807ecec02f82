import "../style/base.css";
import { Host } from "../host/Host";
import { start } from "../page";

start(<Host />);
