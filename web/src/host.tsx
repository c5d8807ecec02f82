import "./base.css";
import { render } from "preact";
import { Host } from "./pages/Host";

addEventListener("hashchange", () => location.reload());
render(<Host />, document.body);
