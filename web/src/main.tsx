import "./ui/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { DraftGuard } from "./ui/drafts";

render(
  <DraftGuard>
    <App />
  </DraftGuard>,
  document.getElementById("app") as HTMLElement,
);
