import { useLayoutEffect, useRef } from "preact/hooks";
import type { Touching } from "../../ui/touching";
import { useWords } from "../../ui/words";

const MARGIN = 6;

/** Asks which action was meant, right by the thing that was touched. */
export function FloatingChoices({ touching }: { touching: Touching }) {
  const { menu, path } = touching;
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const table = box.current?.parentElement;
    const anchor = menu && table?.querySelector(`[data-target="${CSS.escape(menu.target)}"]`);
    if (!box.current || !table || !anchor) return;
    const [around, by] = [table.getBoundingClientRect(), anchor.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = box.current;
    const left = by.left + by.width / 2 - around.left - width / 2;
    const above = by.top - around.top - height;
    box.current.style.left = `${Math.max(MARGIN, Math.min(left, around.width - width - MARGIN))}px`;
    const beside = above > MARGIN ? above : by.bottom - around.top;
    // If the route can also go on, the neighbours must stay in reach.
    const top = path.at(-1) === menu.target ? above + (by.height + height) / 2 : beside;
    box.current.style.top = `${top}px`;
  }, [menu, path]);

  if (!menu) return null;
  return (
    <div class="choice-menu floating" ref={box}>
      <Choices touching={touching} />
    </div>
  );
}

export function Choices({ touching: { menu, choose } }: { touching: Touching }) {
  const t = useWords();
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), [menu]);
  return menu?.choices.map((choice, index, all) => (
    <button
      key={choice.action}
      ref={index ? undefined : first}
      type="button"
      class={all.length === 1 ? "primary" : undefined}
      data-action={choice.action}
      onClick={() => choose(choice)}
    >
      {t(choice.label.id, choice.label.args)}
    </button>
  ));
}
