/** Installing the page as an app, in whichever way this browser has. */
import { askForPromise, isInstalled } from "../../site/lasting";
import { watched } from "../../ui/watched";

type Offer = Event & { prompt(): Promise<unknown> };

const offer = watched<Offer | undefined>(undefined);

/** Chromium offers once, soon after the page has loaded. */
export function listenForOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.set(event as Offer);
  });
}

export function useInstalling() {
  const offered = offer.use();
  const install = () => {
    offer.set(undefined);
    offered?.prompt().then(askForPromise);
  };
  // Only Apple's mobile browsers have this.
  const byHand = "standalone" in navigator && navigator.maxTouchPoints > 0 ? "apple" : "menu";
  return { way: isInstalled() ? "done" : offered ? "button" : byHand, install };
}
