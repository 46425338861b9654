import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** As long as match.css keeps it unseen. */
const SETTLING_MS = 700;

/** A plaque over the table. It cannot be pressed until it can be seen. */
export function Overlay({ kind, children }: { kind: string; children: ComponentChildren }) {
  const plaque = useRef<HTMLFieldSetElement>(null);
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    // On a phone the buttons that can end a game lie a screen below the table.
    plaque.current?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isSettled) plaque.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isSettled]);
  return (
    <div class={`overlay ${kind}`}>
      <fieldset class="plaque" ref={plaque} disabled={!isSettled}>
        {children}
      </fieldset>
    </div>
  );
}
