/**
 * A form does not jump under the pointer. When a press makes something grow or shrink above the
 * control that was pressed, at once or when the engine has answered, the page scrolls to match.
 */

const CONTROLS = "button, label, summary, select, input, textarea, [data-board]";

export function steadyPressedControls() {
  let release = () => {};
  const onPress = ({ target }: Event) => {
    release();
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    if (control?.closest(".page") && !control.closest("dialog")) release = steady(control);
  };
  addEventListener("pointerdown", onPress, true);
  for (const change of ["resize", "hashchange"]) addEventListener(change, () => release());
}

function steady(control: Element) {
  const scroller = scrollerOf(control);
  const place = () => ({ top: control.getBoundingClientRect().top, scroll: scroller.scrollTop });
  let last = place();
  const note = () => (last = place());
  const correct = () => {
    if (!control.getClientRects().length) return release();
    const now = place();
    const [moved, scrolled] = [now.top - last.top, now.scroll - last.scroll];
    // A browser's own correction is no more than the shift. Anything further was meant.
    const isShift = Math.abs(scrolled) <= Math.abs(moved + scrolled) + 1;
    if (moved && isShift && last.top >= 0 && last.top < innerHeight) scroller.scrollTop += moved;
    note();
  };
  const changes = new MutationObserver(correct);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  addEventListener("scroll", note, true);
  function release() {
    changes.disconnect();
    removeEventListener("scroll", note, true);
  }
  return release;
}

function scrollerOf({ parentElement: box }: Element): Element {
  if (!box) return document.documentElement;
  const scrolls = getComputedStyle(box).overflowY === "auto" && box.scrollHeight > box.clientHeight;
  return scrolls ? box : scrollerOf(box);
}
