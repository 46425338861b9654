/** What is shown in the reading place. That may be outside the table's context, so it is handed its cards. */
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Standing } from "../types";
import { CardText, Cost, Die, Portrait, Printed, Stats } from "./Cards";
import { useFaces, useNames } from "./card-facts";
import { pictureOf, SYMBOLS } from "./symbols";
import { COUNTED, type Faces, isUnit, type Part, type Props } from "./view";

interface CardProps {
  faces: Faces;
  id: string;
  attachments?: string[];
  standing?: Standing;
}

export function InspectedCard({ faces, id, attachments = [], standing }: CardProps) {
  const t = useWords();
  const name = useNames();
  const face = faces[id];
  if (!face) return null;
  const now = standing ?? face;
  const counted = COUNTED.filter((stat) => now[stat] !== 0);
  const explained = [...counted, ...now.traits, ...(now.range === "none" ? [] : [now.range])];
  return (
    <Card
      title={name(face)}
      picture={<Portrait id={id} face={face} />}
      detail={explained.map((word) => <div key={word}>{t(`about-${word}`)}</div>)}
    >
      <Stats numbers={now} printed={face} all={isUnit(face)} />
      <div class="row">
        {Boolean(standing?.tokens) && <b class="tag">{t("tokens", { count: standing?.tokens })}</b>}
        {standing?.rules.map((rule) => (
          <b key={rule} class="tag">
            {t(`name-rule-${rule}`)}
          </b>
        ))}
      </div>
      <CardText face={face} />
      <div class="cry-kind">
        <Cost face={face} />
        {t(`name-${face.alignment}`)} · {t(`name-${face.slot ?? face.type}`)}
        {face.die !== null && <Die value={face.die} />}
      </div>
      <Printed face={face} />
      {attachments.map((attached, index) => {
        const other = faces[attached];
        return (
          other && (
            <div key={index} class="cry-attached">
              <b>{name(other)}</b>
              <Stats numbers={other} all={false} />
              <CardText face={other} />
            </div>
          )
        );
      })}
    </Card>
  );
}

/** A card in play by its name alone, which shows the whole card when it is inspected. */
export function Chip({
  id,
  inspect,
  copies = 1,
  ...touch
}: Pick<Props, "inspect"> & { id: string; copies?: number; tabindex?: number }) {
  const faces = useFaces();
  const name = useNames();
  const show = () => inspect(() => <InspectedCard faces={faces} id={id} />);
  return (
    <span class="cry-chip" {...touch} {...inspectable(show)}>
      <Icon {...pictureOf(id, faces[id])} />
      <span>{name(faces[id])}</span>
      {copies > 1 && <b>×{copies}</b>}
    </span>
  );
}

interface PileProps {
  faces: Faces;
  seat: number;
  part: Part;
  piles: { heading: string; cards: (string | null)[] }[];
}

/** The cards of a deck's piles, by name. A hidden pile shows only its size. */
export function InspectedPiles({ faces, seat, part, piles }: PileProps) {
  const t = useWords();
  const name = useNames();
  const picture = (
    <div class="cry-portrait" data-alignment="neutral">
      <Icon path={SYMBOLS[part]} />
    </div>
  );
  return (
    <Card picture={picture} title={`${t(`seat-${seat}`)} · ${t(`part-${part}`)}`}>
      {piles.map(({ heading, cards }) => (
        <p key={heading} class="cry-listing">
          <b>{heading}</b>
          {[...new Set(cards)].map((id) => {
            const face = id === null ? undefined : faces[id];
            return (
              face && (
                <span key={id}>
                  {face.die !== null && <Die value={face.die} />} {name(face)} ×
                  {cards.filter((other) => other === id).length}
                </span>
              )
            );
          })}
        </p>
      ))}
    </Card>
  );
}
