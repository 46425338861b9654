/** What the panel is made of. */
import type { ComponentChildren, Ref } from "preact";
import { inspectable } from "../../../ui/touching";
import { ModelCard } from "./Cards";
import type { Parts } from "./orders";
import { membersOf } from "./view";

interface SectionProps {
  title: ComponentChildren;
  element?: Ref<HTMLElement>;
  children: ComponentChildren;
}

export function Section({ title, element, children }: SectionProps) {
  return (
    <section ref={element}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface TileProps {
  target: string;
  isLit: boolean;
  /** Worth pressing though unlit: the engine will say why not, or find a place that it did not suggest. */
  mayTry?: boolean;
  /** Pressed while it is neither lit nor worth trying. */
  miss?: () => void;
  isChosen?: boolean;
  press: () => void;
  show?: () => void;
  hide?: () => void;
  children: ComponentChildren;
}

export function Tile({
  target,
  isLit,
  mayTry,
  miss,
  isChosen = false,
  press,
  show,
  hide,
  children,
}: TileProps) {
  return (
    <button
      type="button"
      class="wn-tile"
      data-target={target}
      data-lit={isLit || undefined}
      aria-pressed={isChosen}
      onClick={isLit || mayTry ? press : miss}
      onPointerLeave={hide}
      onBlur={hide}
      {...(show && inspectable(show))}
    >
      {children}
    </button>
  );
}

/** Makes a tile show a model's or a unit's card, and mark it on the table. */
export const pointing = ({ orders, inspect }: Parts, label: string) => ({
  show: () => {
    inspect((now) => <ModelCard screen={now} label={membersOf(now.view, label)[0] ?? label} />);
    orders.mark(label);
  },
  hide: () => orders.mark(),
});
