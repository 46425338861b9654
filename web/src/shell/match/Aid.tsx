import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";

interface Props extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  icon: string;
  label: string;
  /** It opens the menu. */
  opens?: boolean;
}

/** A button that is about the match, and is not a move in it. */
export function Aid({ icon, label, opens, children, ...attributes }: Props) {
  return (
    <button type="button" class="aid" aria-haspopup={opens && "dialog"} {...attributes}>
      <Icon path={icon} />
      {label}
      {children}
    </button>
  );
}
