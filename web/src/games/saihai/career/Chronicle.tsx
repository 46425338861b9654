import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { FoeAndLesson } from "./Hosts";
import { Marching } from "./Marching";
import type { PartProps } from "./parts";
import { pictureOf } from "./pictures";

export function Chronicle(props: PartProps) {
  const t = useWords();
  const { chapters } = props.camp;
  const [index, setIndex] = useState(chapters.findLastIndex((chapter) => chapter.is_open));
  const chapter = chapters[index];
  if (!chapter) return null;
  const { name } = chapter;
  return (
    <div class="sc-chronicle">
      <ol class="sc-chapters">
        {chapters.map((other, at) => (
          <li key={other.name}>
            <button
              type="button"
              disabled={!other.is_open}
              aria-pressed={at === index}
              onClick={() => setIndex(at)}
            >
              <Icon path={pictureOf(other.is_open ? other.name : "locked")} />
              <small>{t("chapter-number", { number: at + 1 })}</small>
              <b>{t(`chapter-${other.name}`)}</b>
              {other.cleared && <span class="sc-seal">{t(`player-${other.cleared}`)}</span>}
            </button>
          </li>
        ))}
      </ol>
      <div class="sc-stack">
        <section class="sc-scene">
          <Icon path={pictureOf(name)} />
          <div>
            <small>{t("chapter-number", { number: index + 1 })}</small>
            <h2>{t(`chapter-${name}`)}</h2>
            <p>{t(`chapter-${name}-story`)}</p>
          </div>
        </section>
        <FoeAndLesson
          foe={chapter}
          reference={props.catalogue.one_hit}
          lesson={`chapter-${name}-lesson`}
        />
        <p class="soft">{t(chapter.cleared ? "pays-again" : "pays-first")}</p>
        <Marching
          {...props}
          begin={(terms) => props.orders.give("chapter", { name, ...terms })}
          prizes={chapter.prizes}
        />
      </div>
    </div>
  );
}
