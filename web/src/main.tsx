import "./base.css";
import { render } from "preact";
import { Tv } from "./pages/Tv";

render(<Tv />, document.body);
