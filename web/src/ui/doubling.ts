/**
 * One touch does one thing. The rest of a double tap, or of a held key, reaches a control only
 * if it is the one that was pressed, unchanged, and is not a move in a game.
 */

const DOUBLE_PRESS_MS = 500;
/** How far the second half may land from the first, in pixels. */
const STRAY = { mouse: 6, finger: 22 };
const CONTROLS = "button, a, label, summary, [role=button]";
/** These look the same after a press, but then stand for the next piece or the next step. */
const UNREPEATABLE = "[data-target], [data-action], [data-once]";

export function ignoreDoubledPresses() {
  let lower = () => {};
  const onClick = (event: PointerEvent) => {
    if (!event.detail || event.target === shield) return;
    lower();
    lower = cover(event.clientX, event.clientY, isFinger ? STRAY.finger : STRAY.mouse);
  };
  // Safari says of every click that a mouse made it.
  let isFinger = false;
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"), true);
  addEventListener("click", onClick, true);

  let mayRepeat = repeatsOn(null);
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (!event.repeat) mayRepeat = repeatsOn(document.activeElement);
    else if (!mayRepeat(document.activeElement)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("keydown", onKey, true);
}

/** Notes what is being pressed, and gives the test for what a repeated press may reach. */
export function repeatsOn(element: Element | null) {
  const pressed = element?.closest(CONTROLS);
  const words = pressed?.textContent;
  return (now: Element | null) =>
    now?.closest(CONTROLS) === pressed &&
    pressed?.textContent === words &&
    !pressed?.matches(UNREPEATABLE);
}

const shield = document.createElement("div");
shield.className = "shield";
// It leaves the focus where it is. Having a listener also keeps a browser from steering a finger off it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** Covers a spot as soon as a press there would do something new. Gives the way to stop. */
function cover(x: number, y: number, radius: number) {
  const mayRepeat = repeatsOn(document.elementFromPoint(x, y));
  shield.style.cssText = `left:${x}px;top:${y}px;width:${2 * radius}px`;
  const raise = () => {
    // Nothing outside an open dialog can be touched.
    const layer = document.querySelector("dialog:modal") ?? document.body;
    if (shield.parentNode === layer) return;
    if (shield.parentNode || !mayRepeat(document.elementFromPoint(x, y))) layer.append(shield);
  };
  const changes = new MutationObserver(raise);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  const onMove = ({ pointerType, clientX, clientY }: PointerEvent) =>
    pointerType === "mouse" && Math.hypot(clientX - x, clientY - y) > radius && lower();
  let timer = setTimeout(lower, DOUBLE_PRESS_MS);
  // A tap's click goes to what is there as the finger lifts, so a second half is waited out.
  shield.onpointerdown = () => {
    shield.onpointerdown = null;
    clearTimeout(timer);
    timer = setTimeout(lower, DOUBLE_PRESS_MS);
  };
  function lower() {
    clearTimeout(timer);
    changes.disconnect();
    removeEventListener("pointermove", onMove);
    shield.remove();
  }
  addEventListener("pointermove", onMove);
  raise();
  return lower;
}
