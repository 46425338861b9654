/** What a tray's readout can show: the order in hand, or the model that it is for. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../ui/words";
import type { Planner } from "../planning";

interface OutlookProps {
  title?: string;
  notes: (string | false | 0 | undefined)[];
  /** What matters most, such as the chance of a hit, each under its name. */
  figures?: [name: string, value: string][];
  onCancel?: () => void;
  children?: ComponentChildren;
}

/** What an order that is not yet confirmed would come to. */
export function Outlook({ title, notes, figures = [], onCancel, children }: OutlookProps) {
  const t = useWords();
  return (
    <div class="outlook">
      {onCancel && (
        <button type="button" class="outlook-cancel" aria-label={t("cancel")} onClick={onCancel}>
          ✕
        </button>
      )}
      <p aria-live="polite">
        {title && <b>{title}</b>}
        <span>{notes.filter(Boolean).join(" · ")}</span>
      </p>
      {figures.map(([name, value]) => (
        <p key={name} class="outlook-figure" aria-live="polite" aria-atomic="true">
          {name} <b>{value}</b>
        </p>
      ))}
      {children}
    </div>
  );
}

/** Fixes the path so far, so that the next place is reached from its end. */
export function BendButton({ by: { verdict, isReady, bend } }: { by: Planner }) {
  const t = useWords();
  const path = verdict?.path;
  return path ? (
    <button type="button" disabled={!isReady} onClick={() => bend(path.slice(1))}>
      {t("add-bend")}
    </button>
  ) : null;
}

interface ConfirmProps {
  label: string;
  isReady: boolean;
  /** What has been chosen. A keyboard that has just chosen it comes here next. */
  subject?: string;
  onConfirm: () => void;
}

/** The one gold button, which gives the order in hand. */
export function ConfirmButton({ label, isReady, subject, onConfirm }: ConfirmProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (subject && isReady && document.activeElement?.matches(":focus-visible")) {
      button.current?.focus();
    }
  }, [subject, isReady]);
  return (
    <button
      type="button"
      class="primary"
      ref={button}
      data-confirm
      data-target="confirm"
      data-lit={isReady || undefined}
      disabled={!isReady}
      onClick={onConfirm}
    >
      {label}
    </button>
  );
}

interface SubjectProps {
  picture: ComponentChildren;
  name: string;
  /** Its `Stats`. */
  children: ComponentChildren;
  /** Passes on to the next model that can be given an order. */
  next?: { label: string; press: () => void };
}

export function Subject({ picture, name, children, next }: SubjectProps) {
  return (
    <div class="outlook">
      <span class="outlook-picture">{picture}</span>
      <div>
        <b>{name}</b>
        {children}
      </div>
      {next && (
        <button type="button" data-once onClick={next.press}>
          {next.label}
        </button>
      )}
    </div>
  );
}
