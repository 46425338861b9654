/** A card that is half carried out: its text, and what it offers that is not on the table. */
import { useState } from "preact/hooks";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { CardFace, CardText } from "./Cards";
import { folded, useFaces, useNames } from "./card-facts";
import { InspectedCard } from "./Inspected";
import type { Props } from "./view";

const OFFERED = /^(offered|theirs|number):(.+)$/;
const MOST_UNSEARCHED = 10;

/** Both seats see it. */
export function Resolving({ screen }: Props) {
  const t = useWords();
  const name = useNames();
  const notes = screen.view.underway?.at(-1)?.notes;
  const face = useFaces()[notes?.ability.split("/")[0] ?? ""];
  if (!notes || !face) return null;
  const readsX = face.abilities.some(({ effects }) => effects.some((it) => it.times?.of === "x"));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <section class="cry-resolving" data-side={notes.seat} aria-label={name(face)} tabIndex={0}>
      <b>
        {name(face)} {readsX && notes.x && <span class="tag">{t("x-is", { x: notes.x })}</span>}
      </b>
      <CardText face={face} />
    </section>
  );
}

/** Cards from a pile or the enemy's hand, or numbers. */
export function Offers({ screen, touching, inspect }: Props) {
  const t = useWords();
  const faces = useFaces();
  const [search, setSearch] = useState("");
  const offers = new Map(
    screen.choices.flatMap(({ routes, label }) => {
      const [target, kind, id = ""] = routes[0]?.[0]?.match(OFFERED) ?? [];
      return target ? [[target, { kind, id, label: t(label.id, label.args) }]] : [];
    }),
  );
  const isLong = offers.size > MOST_UNSEARCHED;
  const shown = [...offers].filter(
    ([, { label }]) => !isLong || folded(label).includes(folded(search)),
  );
  if (!offers.size) return null;
  return (
    <div class="cry-offers">
      {isLong && (
        <input
          type="search"
          aria-label={t("search-offers")}
          placeholder={t("search-offers")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {shown.map(([target, { kind, id, label }]) => {
        const face = kind !== "number" && faces[id];
        return face ? (
          <div
            key={target}
            class="cry-held"
            {...touchable(touching, target)}
            {...inspectable(() => inspect(() => <InspectedCard faces={faces} id={id} />))}
          >
            <CardFace id={id} face={face} />
            {kind === "theirs" && <span class="cry-copies">{t("theirs")}</span>}
          </div>
        ) : (
          <div key={target} class="button" {...touchable(touching, target)}>
            {label}
          </div>
        );
      })}
    </div>
  );
}
