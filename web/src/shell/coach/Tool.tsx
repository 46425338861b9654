import "./coach.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../ui/words";

interface Props {
  name: "hints" | "review" | "referee";
  onClose: () => void;
  children: ComponentChildren;
}

/** The panel that one of the coach's tools opens beside the table. */
export function Tool({ name, onClose, children }: Props) {
  const t = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone its button is a long way below the table.
    document.querySelector(".table")?.scrollIntoView();
  }, []);
  return (
    <section class={`panel tool ${name}`} aria-label={t(name)}>
      <div class="row heading">
        <h2 ref={heading} tabIndex={-1}>
          {t(name)}
        </h2>
        <button type="button" onClick={onClose}>
          {t("close")}
        </button>
      </div>
      {children}
    </section>
  );
}
