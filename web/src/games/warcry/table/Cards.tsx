import "./cards.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { useWords, type Words } from "../../../ui/words";
import type { Face, Standing } from "../types";
import { sentences, tagName, useNames } from "./card-facts";
import { pictureOf, SYMBOLS, symbolOf } from "./symbols";
import { COUNTED, isUnit, partOf, STATS } from "./view";

interface Props {
  id: string;
  face: Face;
}

/** A whole card, as it lies in a hand or in the deck builder. */
export function CardFace({ id, face, children }: Props & { children?: ComponentChildren }) {
  const t = useWords();
  const name = useNames();
  return (
    <div class="cry-card" data-alignment={face.alignment}>
      <div class="cry-card-top">
        <Cost face={face} />
        <b>{name(face)}</b>
      </div>
      <div class="cry-card-art">
        <Icon {...pictureOf(id, face)} />
        <small class="cry-allegiance">{t(`name-${face.alignment}`)}</small>
        <small>{t(`name-${face.slot ?? face.type}`)}</small>
        {face.die === null ? (
          <span class="cry-type">
            <Icon path={symbolOf(face.type)} />
          </span>
        ) : (
          <Die value={face.die} />
        )}
      </div>
      <Stats numbers={face} all={isUnit(face)} />
      <CardText face={face} />
      {children}
    </div>
  );
}

export const Portrait = ({ id, face }: Props) => (
  <div class="cry-portrait" data-alignment={face.alignment}>
    <Icon {...pictureOf(id, face)} />
  </div>
);

export function Cost({ face }: { face: Face }) {
  const t = useWords();
  const label = t(`cost-${partOf(face)}`, { cost: face.cost });
  return (
    <span class="cry-cost" data-part={partOf(face)} role="img" aria-label={label} title={label}>
      {face.cost}
    </span>
  );
}

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function Die({ value }: { value: number }) {
  const t = useWords();
  return (
    <svg class="cry-die" viewBox="0 0 40 40" role="img" aria-label={t("die", { die: value })}>
      <rect x="1" y="1" width="38" height="38" rx="7" />
      {[...(PIPS[value] ?? "")].map(Number).map((at) => (
        <circle key={at} cx={10 + (at % 3) * 10} cy={10 + Math.floor(at / 3) * 10} r="4" />
      ))}
    </svg>
  );
}

type Numbers = Face | Standing;

/** With `all`, a unit's numbers; without, what an attachment adds. `printed` marks changes. */
export function Stats(props: { numbers: Numbers; all: boolean; printed?: Numbers }) {
  const t = useWords();
  const { numbers, all, printed = numbers } = props;
  const shown = STATS.filter((stat) =>
    stat === "ranged" && all ? numbers.range !== "none" : all || numbers[stat] !== 0,
  );
  if (shown.length === 0) return null;
  return (
    <div class="cry-stats">
      {shown.map((stat) => (
        <span
          key={stat}
          data-stat={stat}
          data-change={Math.sign(numbers[stat] - printed[stat])}
          title={t(`name-${stat}`)}
        >
          <Icon path={SYMBOLS[stat]} />
          <span class="unseen">{t(`name-${stat}`)}</span>
          {!all && numbers[stat] > 0 && "+"}
          {numbers[stat]}
        </span>
      ))}
    </div>
  );
}

export function keywordsOf(t: Words, face: Face): string[] {
  const counted = COUNTED.filter((stat) => face[stat] !== 0);
  return [
    ...(face.unique ? [t("name-unique")] : []),
    ...(face.range === "none" ? [] : [t("shoots", { range: face.range })]),
    ...counted.map((stat) => `${t(`name-${stat}`)} ${face[stat]}`),
    ...face.traits.map((trait) => t(`name-${trait}`)),
    ...face.tags.map((tag) => tagName(t, tag)),
  ];
}

/** The words of the owner's list, from which the card's own were made. */
export function Printed({ face: { printed } }: { face: Face }) {
  const t = useWords();
  if (!printed) return null;
  return (
    <p class="cry-printed">
      <b>{t("printed-text")}</b> {printed}
    </p>
  );
}

export function CardText({ face }: { face: Face }) {
  const t = useWords();
  const keywords = keywordsOf(t, face);
  return (
    <div class="cry-text">
      {keywords.length > 0 && (
        <p>
          <b>{keywords.join(t("list-separator"))}</b>
        </p>
      )}
      {face.lines.map((line, index) => (
        <p key={index}>
          <b>{sentences(t, line.slice(0, 1))}</b>
          {t("sentence-gap")}
          {sentences(t, line.slice(1))}
        </p>
      ))}
      {face.text && (
        <p class="cry-unenforced">
          <b>{t("not-enforced")}</b> {face.text}
        </p>
      )}
    </div>
  );
}
