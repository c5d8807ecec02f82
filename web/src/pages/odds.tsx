import "../style/base.css";
import { Odds } from "../odds/Odds";
import { start } from "../page";

start(<Odds />);
