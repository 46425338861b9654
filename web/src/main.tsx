import "./ui/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubledPresses } from "./ui/doubling";
import { DraftGuard } from "./ui/drafts";

ignoreDoubledPresses();
render(
  <DraftGuard>
    <App />
  </DraftGuard>,
  document.getElementById("app") as HTMLElement,
);
