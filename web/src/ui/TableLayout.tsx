/** Every game's table: the game fills the places, and the shell adds the prompt and the sheet. */
import "./table-layout.css";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Refusal } from "./protocol";
import { useShape } from "./shape";

/** What a game hands to the parts of the table that the shell draws. */
export interface Additions {
  /** Buttons of the game's own, such as Confirm, in the row of the prompt's. */
  actions?: ComponentChildren;
  /** Said in place of the prompt's words. */
  advice?: ComponentChildren;
  /** Why the plan in hand will not do. */
  refusal?: Refusal | null;
  /** What can wait: beside the board where there is room, and otherwise in the sheet. */
  more?: ComponentChildren;
}

export const Furnishing = createContext<(additions: Additions) => ComponentChildren>(() => null);

interface Places {
  /** The round and the phase. */
  status?: ComponentChildren;
  far?: ComponentChildren;
  board: ComponentChildren;
  near?: ComponentChildren;
  hand?: ComponentChildren;
}

interface Props extends Places, Additions, JSX.HTMLAttributes<HTMLDivElement> {
  class: string;
  /** In a wide window, what stands in a column beside the board. */
  beside?: "players" | "players-and-hand" | "nothing";
}

export function TableLayout(props: Props) {
  const { status, far, board, near, hand, actions, advice, refusal, more, ...others } = props;
  const { beside = "players", class: name, children, ...attributes } = others;
  const furnish = useContext(Furnishing);
  const shape = useShape();
  const isWide = shape === "wide";
  const places = { status, far, board, more: isWide && more, near, hand };
  return (
    <div
      {...attributes}
      class={`table-layout ${name}`}
      data-shape={shape}
      data-compact={isWide ? undefined : ""}
      data-beside={isWide ? beside : undefined}
    >
      {Object.entries(places).map(
        ([place, content]) =>
          content && (
            <div key={place} class={`at-${place}`}>
              {content}
            </div>
          ),
      )}
      {furnish({ actions, advice, refusal, more: !isWide && more })}
      {children}
    </div>
  );
}
