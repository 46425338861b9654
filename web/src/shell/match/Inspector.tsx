import type { ComponentChildren } from "preact";
import { useWords } from "../../ui/words";

export function Inspector({ card }: { card: ComponentChildren }) {
  const t = useWords();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="panel inspector" tabIndex={0} aria-label={t("inspector")}>
      {card || <p class="soft">{t("point-for-card")}</p>}
    </section>
  );
}
