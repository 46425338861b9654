import "./slate.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CROSS, Icon } from "../../ui/Icon";
import { useSize } from "../../ui/useSize";
import { useWords } from "../../ui/words";
import type { Fittings } from "./fittings";
import { News } from "./News";

/** A phone's one place to read: the news, a card, or something urgent. A tall one has room for two. */
export function Slate(props: Fittings & { urgent: ComponentChildren }) {
  const { game, screen, match, reading, urgent, onTab, onPoint } = props;
  const t = useWords();
  const { card } = reading;
  const isCardFirst = card ? reading.isNewerThanNews : match.steps === 0;
  // Its size is watched because a turn of the device changes what fits.
  const [box] = useSize<HTMLElement>();
  useLayoutEffect(() => {
    const it = box.current;
    it?.toggleAttribute("data-cut", it.scrollHeight > it.clientHeight);
  });
  return (
    <div class="at-slate">
      <div class="slate" data-first={urgent ? "urgent" : isCardFirst ? "card" : "news"}>
        <div class="slate-news">
          <News
            game={game}
            screen={match.earlier ?? screen}
            onOpenLog={() => onTab("log")}
            onPoint={onPoint}
          />
        </div>
        {urgent && <div class="slate-urgent">{urgent}</div>}
        <section class="slate-card inspector" ref={box} aria-label={t("inspector")}>
          {card || <p class="soft">{t("point-for-card")}</p>}
          {card && (
            <>
              <button type="button" class="read-on" onClick={() => onTab("card")}>
                <span class="unseen">{t("read-whole-card")}</span>
                <small aria-hidden="true">… {t("read-on")}</small>
              </button>
              <button
                type="button"
                class="put-down"
                aria-label={t("back-to-news")}
                onClick={reading.putDown}
              >
                <Icon path={CROSS} />
              </button>
            </>
          )}
        </section>
      </div>
    </div>
  );
}
