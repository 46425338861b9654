import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "./words";

interface Props {
  label: string;
  /** What the button shows, if not the label. */
  face?: ComponentChildren;
  children: ComponentChildren;
}

/** A button that shows its children in a dialog. */
export function DialogButton({ label, face, children }: Props) {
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
        {face ?? label}
      </button>
      <dialog ref={dialog} closedby="any" aria-label={label} onClose={() => setOpen(false)}>
        <h2>{label}</h2>
        {isOpen && children}
        <form method="dialog" class="row">
          <button type="submit">{t("close")}</button>
        </form>
      </dialog>
    </>
  );
}
