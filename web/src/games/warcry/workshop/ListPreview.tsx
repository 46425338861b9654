import { useState } from "preact/hooks";
import { Notice } from "../../../ui/Notice";
import type { Refusal } from "../../../ui/protocol";
import { useWords, type Words } from "../../../ui/words";
import { GAME } from "../asking";
import { Printed } from "../table/Cards";
import { sentences, useNames } from "../table/card-facts";
import { STATS } from "../table/view";
import type { Face, ReadCards } from "../types";
import { textOf } from "./filters";
import { effectOf, freeName, type Lists } from "./lists";

const PAGE = 200;

export type ReadList = ReadCards & { name: string };

interface Props {
  read: ReadList;
  lists: Lists;
  onKeep: (name: string) => void;
  onCancel: () => void;
}

export const inWords = (t: Words, fault: Refusal): Refusal => ({
  ...fault,
  place: fault.place?.replace(/^row (\d+)/, (_, row) => t("row", { row })),
});

/** What a card list was read as, and what keeping it would replace. */
export function ListPreview({ read, lists, onKeep, onCancel }: Props) {
  const t = useWords();
  const nameOf = useNames();
  const [most, setMost] = useState(PAGE);
  const { name, pack, faces, notes, refused } = read;
  const { known, changed, lost } = effectOf(lists, name, pack.cards);
  const count = Object.keys(faces).length;
  return (
    <section class="cry-preview" aria-label={t("what-was-read")}>
      <p role="status">
        {sentences(t, notes)} {refused.length > 0 && t("rows-refused", { count: refused.length })}{" "}
        {known > 0 && t("cards-known", { known, changed })}{" "}
        {lost > 0 && t("list-name-taken", { name, lost })}
      </p>
      <div class="row">
        {count > 0 && (
          <button
            type="button"
            class="primary"
            onClick={() => onKeep(lost ? freeName(lists, name) : name)}
          >
            {t(lost ? "keep-both-lists" : "keep-cards")}
          </button>
        )}
        {count > 0 && lost > 0 && (
          <button type="button" onClick={() => onKeep(name)}>
            {t("replace-list")}
          </button>
        )}
        <button type="button" onClick={onCancel}>
          {t("cancel")}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
      <ul tabIndex={0}>
        {refused.map((fault, index) => (
          <li key={index}>
            <Notice refusal={inWords(t, fault)} game={GAME} />
          </li>
        ))}
        {Object.entries(faces)
          .slice(0, most)
          .map(([id, face]) => (
            <li key={id}>
              <b>{nameOf(face)}</b> {numbersOf(t, face)} · {textOf(t, { ...face, text: "" })}{" "}
              {face.text && (
                <i>
                  {t("not-enforced")} {face.text}
                </i>
              )}
              <Printed face={face} />
            </li>
          ))}
        {count > most && (
          <li>
            <button type="button" onClick={() => setMost(most + PAGE)}>
              {t("show-more")}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function numbersOf(t: Words, face: Face) {
  const stats = STATS.filter((stat) => face[stat] !== 0).map(
    (stat) => `${t(`name-${stat}`)} ${face[stat]}`,
  );
  const die = face.die === null ? [] : [t("die", { die: face.die })];
  const cost = `${t("filter-cost")} ${face.cost}`;
  return [t(`name-${face.alignment}`), cost, ...stats, ...die].join(" · ");
}
