import type { ComponentChildren } from "preact";
import { useWords } from "../../ui/words";
import type { Fittings } from "./fittings";

interface Props extends Fittings {
  first?: ComponentChildren;
  onDone: () => void;
  children?: ComponentChildren;
}

export function Menu({ screen, parts, controls, switches, first, onDone, children }: Props) {
  const t = useWords();
  return (
    <div class="menu">
      {children}
      {children && screen.practice && <span class="tag">{t("practice")}</span>}
      {screen.rules_changed && <small class="soft">{t("rules-changed")}</small>}
      {switches}
      {/* These open dialogs of their own, which would vanish with the menu. */}
      <div class="menu-extras">{parts.buttons}</div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: a click bubbles up from the buttons inside */}
      <div class="menu-items" onClick={onDone}>
        {first}
        {controls.items}
      </div>
    </div>
  );
}
