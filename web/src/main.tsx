import "./styles";
import { render } from "preact";
import { App } from "./shell/App";
import { listenForFiles } from "./shell/app/handing";
import { listenForOffer } from "./shell/app/installing";
import { isStaticSite, wakeKeeper } from "./site/engine";
import { ignoreDoubledPresses } from "./ui/doubling";
import { DraftGuard } from "./ui/drafts";
import { steadyPressedControls } from "./ui/steadying";

// Python starts while the page is still fetching its words and drawing itself.
if (isStaticSite) wakeKeeper();
ignoreDoubledPresses();
steadyPressedControls();
listenForFiles();
listenForOffer();
render(
  <DraftGuard>
    <App />
  </DraftGuard>,
  document.getElementById("app") as HTMLElement,
);
