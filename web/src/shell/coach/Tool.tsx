import "./coach.css";
import "./phone.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CROSS, Icon } from "../../ui/Icon";
import { useWords } from "../../ui/words";

interface Props {
  name: "hints" | "review" | "referee";
  onClose: () => void;
  children: ComponentChildren;
}

/** The panel that one of the coach's tools opens: beside the table, or in place of a phone's prompt. */
export function Tool({ name, onClose, children }: Props) {
  const t = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section class={`panel tool ${name}`} aria-label={t(name)}>
      <h2 ref={heading} tabIndex={-1}>
        {t(name)}
      </h2>
      <button type="button" class="tool-close" aria-label={t("close")} onClick={onClose}>
        <Icon path={CROSS} />
      </button>
      <div class="tool-body">{children}</div>
    </section>
  );
}
