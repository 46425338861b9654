/** What a piece, a square or an order is and does. The words come from the engine. */
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { CARD_PICTURES } from "../pictures";
import type { Message, Outlook, Piece, Reference, View } from "../types";
import { Ground } from "./Ground";
import { LoosePiece, tellNumbers, tellStatuses } from "./Piece";

export function Text({ lines = [] }: { lines?: Message[] }) {
  const t = useWords();
  return <>{lines.map(({ id, args }) => t(id, args)).join(t("sentence-separator"))}</>;
}

interface OrderProps {
  card: string;
  reference: Reference;
}

export function Emblem({ card, reference }: OrderProps) {
  return (
    <span class="sh-emblem" data-aim={reference.cards[card]?.aim}>
      <Icon of={card} path={CARD_PICTURES[card]} />
    </span>
  );
}

/** An order as it lies in a hand or a list. */
export function OrderFace({ card, reference }: OrderProps) {
  const t = useWords();
  const { stars, text } = reference.cards[card] ?? {};
  return (
    <>
      <Emblem card={card} reference={reference} />
      <b class="sh-title">
        {t(`name-${card}`)} <small>★{stars}</small>
      </b>
      <span class="sh-text">
        <Text lines={text} />
      </span>
    </>
  );
}

export function OrderCard({ card, reference, detail }: OrderProps & { detail?: string }) {
  const t = useWords();
  const { stars, text } = reference.cards[card] ?? {};
  return (
    <Card
      picture={<Emblem card={card} reference={reference} />}
      title={t(`name-${card}`)}
      detail={detail ?? t("stars", { stars })}
    >
      <Text lines={text} />
    </Card>
  );
}

/** How a piece moves, and its spell and trait. */
export function Abilities({ piece, reference }: { piece: Piece; reference: Reference }) {
  const t = useWords();
  const { text, spell } = reference.pieces[piece.piece] ?? {};
  const named = (name: string, role: string, lines?: Message[]) => (
    <span class="sh-ability">
      <b>{t(`name-${name}`)}</b> <small>{t(`as-${role}`)}</small> <Text lines={lines} />
    </span>
  );
  return (
    <>
      <Text lines={text} />
      {spell && named(spell, "spell", reference.spells[spell]?.text)}
      {piece.trait && named(piece.trait, "trait", reference.traits[piece.trait]?.text)}
    </>
  );
}

interface Footing {
  kind: string;
  rules: View["rules"];
}

interface PieceProps {
  piece: Piece;
  reference: Reference;
  outlook?: Outlook;
  /** What it stands on. */
  ground?: Footing;
}

export function PieceCard({ piece, reference, outlook, ground }: PieceProps) {
  const t = useWords();
  const facts = [...tellNumbers(t, piece, outlook), ...tellStatuses(t, piece)];
  return (
    <Card
      picture={<LoosePiece piece={piece} />}
      title={t(`name-${piece.piece}`)}
      detail={
        ground && (
          <>
            <b>{t(`name-${ground.kind}`)}</b> {t(aboutGround(ground.kind, ground.rules))}
          </>
        )
      }
    >
      {facts.length > 0 && <b class="sh-ability">{facts.join(t("list-separator"))}</b>}
      <Abilities piece={piece} reference={reference} />
    </Card>
  );
}

const aboutGround = (kind: string, rules: View["rules"]) =>
  kind === "fort" || kind === "forest" ? `about-${kind}-${rules}` : `about-${kind}`;

export function GroundCard({ kind, rules }: Footing) {
  const t = useWords();
  const picture = (
    <svg class="sh-loose" viewBox="-50 -50 100 100" aria-hidden="true">
      <Ground kind={kind} />
    </svg>
  );
  return (
    <Card picture={picture} title={t(`name-${kind}`)}>
      {t(aboutGround(kind, rules))}
    </Card>
  );
}
