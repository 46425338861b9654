import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Marks a row that scrolls sideways with the ends beyond which there is more: see tray.css. */
export function useOverflowMarks(row: RefObject<HTMLElement>) {
  useEffect(() => {
    const box = row.current;
    if (!box) return;
    const mark = () => {
      box.toggleAttribute("data-more-before", box.scrollLeft > 1);
      box.toggleAttribute(
        "data-more-after",
        box.scrollWidth - box.clientWidth > box.scrollLeft + 1,
      );
    };
    const [sizes, contents] = [new ResizeObserver(mark), new MutationObserver(mark)];
    sizes.observe(box);
    contents.observe(box, { childList: true, characterData: true, subtree: true });
    box.addEventListener("scroll", mark);
    return () => {
      sizes.disconnect();
      contents.disconnect();
    };
  }, [row]);
}
