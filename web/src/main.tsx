import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/components.css";
import "./styles/shell.css";
import { render } from "preact";
import { startRouting } from "./link/route";
import { start } from "./python/client";
import { App } from "./shell/App";

const root = document.getElementById("app") as HTMLElement;

start();
void startRouting().then(() => {
  root.replaceChildren();
  render(<App />, root);
});
