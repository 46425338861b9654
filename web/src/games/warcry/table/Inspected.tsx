/** What is shown beside the table. It is outside the table's context, so it is handed its cards. */
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { CardText, Cost, Die, Stats } from "./Cards";
import { useNames } from "./card-facts";
import { pictureOf } from "./symbols";
import { type Faces, isUnit, type Standing } from "./view";

interface Props {
  faces: Faces;
  id: string;
  attachments?: string[];
  standing?: Standing;
}

export function InspectedCard({ faces, id, attachments = [], standing }: Props) {
  const t = useWords();
  const name = useNames();
  const face = faces[id];
  if (!face) return null;
  const now = standing ?? face;
  const counted = (["terror", "scout", "victory"] as const).filter((stat) => now[stat] !== 0);
  const explained = [...counted, ...now.traits, ...(now.range === "none" ? [] : [now.range])];
  return (
    <Card
      title={name(face)}
      picture={
        <div class="cry-portrait" data-alignment={face.alignment}>
          <Icon path={pictureOf(id, face.type)} />
        </div>
      }
      detail={explained.map((word) => <div key={word}>{t(`about-${word}`)}</div>)}
    >
      <div class="cry-kind">
        <Cost face={face} />
        {t(`name-${face.alignment}`)} · {t(`name-${face.slot ?? face.type}`)}
        {face.die !== null && <Die value={face.die} />}
      </div>
      <Stats numbers={now} printed={face} all={isUnit(face)} />
      <CardText face={face} />
      {attachments.map((attached) => {
        const other = faces[attached];
        return (
          other && (
            <div key={attached} class="cry-attached">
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

interface PileProps {
  faces: Faces;
  title: string;
  piles: { heading: string; cards: (string | null)[] }[];
}

/** The cards of some piles, by name. A hidden pile shows only its size. */
export function InspectedPiles({ faces, title, piles }: PileProps) {
  const name = useNames();
  return (
    <div class="cry-listing">
      <h2>{title}</h2>
      {piles.map(({ heading, cards }) => (
        <p key={heading}>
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
    </div>
  );
}
