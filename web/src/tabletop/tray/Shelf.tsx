/** What can wait, in blocks that read the same beside the table and in a phone's sheet. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
}

export function Shelf({ title, children }: Props) {
  return (
    <section class="tray-shelf">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Its children are drawn only while it is open, since the table is drawn all through a drag. */
export function Folded({ title, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="tray-shelf" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
