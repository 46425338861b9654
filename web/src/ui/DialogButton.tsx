import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "./words";

/** A button that shows its children in a dialog. */
export function DialogButton({ label, children }: { label: string; children: ComponentChildren }) {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    setOpen(true);
    dialog.current?.showModal();
  };
  return (
    <>
      <button type="button" onClick={open}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={label} onClose={() => setOpen(false)}>
        <h2>{label}</h2>
        {isOpen && children}
        <form method="dialog" class="row">
          <button type="submit">{t("close")}</button>
        </form>
      </dialog>
    </>
  );
}
