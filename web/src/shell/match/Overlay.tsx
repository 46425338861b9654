import "./overlay.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";

/** As long as overlay.css keeps it unseen. */
const SETTLING_MS = 700;

interface Props {
  kind: string;
  title: string;
  refusal: Refusal | null;
  children: ComponentChildren;
}

/** A plaque over the table. It cannot be pressed until it can be seen. */
export function Overlay({ kind, title, refusal, children }: Props) {
  const t = useWords();
  const heading = useId();
  const plaque = useRef<HTMLFieldSetElement>(null);
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isSettled) plaque.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isSettled]);
  return (
    <div class={`overlay ${kind}`}>
      <fieldset class="plaque" ref={plaque} disabled={!isSettled} aria-labelledby={heading}>
        <h2 id={heading}>{title}</h2>
        <Notice refusal={refusal} />
        {children}
      </fieldset>
      {/* A phone has no header here, and its menu is under the overlay. */}
      <Link class="button way-out" href="/">
        {t("home")}
      </Link>
    </div>
  );
}
