import type { ComponentChildren } from "preact";
import { useShape } from "../../ui/shape";

export interface Item {
  key: string | number;
  /** What tells it from the others, even where there is little room. */
  gist: ComponentChildren;
  detail: ComponentChildren;
  isChosen: boolean;
  onChoose: () => void;
}

interface Props {
  items: Item[];
  /** What can be done with the chosen one. */
  action: ComponentChildren;
  /** How to read the list. */
  note: string;
}

/** Hints or mistakes. On a phone they stand side by side, over the chosen one's detail. */
export function Advice({ items, action, note }: Props) {
  const isWide = useShape() === "wide";
  const chosen = items.find(({ isChosen }) => isChosen);
  return (
    <>
      <ol class="advice">
        {items.map(({ key, gist, detail, isChosen, onChoose }) => (
          <li key={key}>
            <button type="button" aria-pressed={isChosen} onClick={onChoose}>
              {gist}
              {isWide && detail}
            </button>
            {isWide && isChosen && action}
          </li>
        ))}
      </ol>
      {isWide ? (
        <small class="soft">{note}</small>
      ) : (
        <div class="advice-detail">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <p tabIndex={0}>{chosen?.detail ?? <small class="soft">{note}</small>}</p>
          {chosen && action}
        </div>
      )}
    </>
  );
}
