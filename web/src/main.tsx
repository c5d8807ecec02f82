import "./base.css";
import { render } from "preact";
import { Tv } from "./pages/Tv";

addEventListener("hashchange", () => location.reload());
render(<Tv />, document.body);
