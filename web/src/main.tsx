import "./styles";
import { render } from "preact";
import { App } from "./shell/App";
import { listenForFiles } from "./shell/app/handing";
import { listenForOffer } from "./shell/app/installing";
import { ignoreDoubledPresses } from "./ui/doubling";
import { DraftGuard } from "./ui/drafts";

ignoreDoubledPresses();
listenForFiles();
listenForOffer();
render(
  <DraftGuard>
    <App />
  </DraftGuard>,
  document.getElementById("app") as HTMLElement,
);
