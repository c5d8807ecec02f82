import "../style/base.css";
import { start } from "../page";
import { Tv } from "../screen/Tv";

start(<Tv />);
