import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CROSS, Icon } from "../../ui/Icon";
import { useWords } from "../../ui/words";

interface Props {
  /** Each is titled by the message `sheet-NAME`. An empty one is left out. */
  tabs: Record<string, ComponentChildren>;
  tab: string;
  onTab?: (tab: string) => void;
  onClose: () => void;
}

/** What does not have to be in view while playing. A touch outside it puts it away. */
export function Sheet({ tabs, tab, onTab, onClose }: Props) {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing it, before it is removed, hands the focus back to what opened it.
    return () => opened?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={t(`sheet-${tab}`)}
      onCancel={({ target }) => target === dialog.current && onClose()}
      onClick={({ target }) => target === dialog.current && onClose()}
      // Escape is for the sheet, and must not also drop what has been chosen on the table.
      onKeyDown={(event) => event.key === "Escape" && event.stopPropagation()}
    >
      <div class="sheet-tabs">
        {Object.keys(tabs).map(
          (name) =>
            onTab &&
            tabs[name] && (
              <button
                key={name}
                type="button"
                data-tab={name}
                aria-pressed={name === tab}
                onClick={() => onTab(name)}
              >
                {t(`sheet-${name}`)}
              </button>
            ),
        )}
        {!onTab && <h2>{t(`sheet-${tab}`)}</h2>}
        <button type="button" class="sheet-close" aria-label={t("close")} onClick={onClose}>
          <Icon path={CROSS} />
        </button>
      </div>
      <div key={tab} class="sheet-page" data-page={tab} tabIndex={tab === "more" ? 0 : undefined}>
        {tabs[tab]}
      </div>
    </dialog>
  );
}
