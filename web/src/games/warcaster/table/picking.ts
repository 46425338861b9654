import type { Offer as AnyOffer } from "../../../tabletop/planning";
import type { Draft, Shapes } from "../types";

export type Offer = AnyOffer<Shapes>;

export interface Picked {
  /** A move or a placement. */
  plan?: Draft;
  /** The weapon or Fury, and who wields it. */
  aim?: Draft;
  card?: string;
  /** The enemy that was touched, and the one under the pointer. */
  target?: string;
  pointedAt?: string;
  /** The action, other than a move or an attack, that waits to be confirmed. */
  staged?: string;
}

export const isConfirmed = ({ choice }: Offer) => choice.routes[0]?.at(-1) === "confirm";

export const aimOf = ({ verb, model, weapon, card }: Offer): Draft => ({
  verb,
  subject: model,
  tool: weapon ?? card,
});

export const isAimedWith = (offer: Offer, aim: Draft) =>
  offer.model === aim.subject && (offer.weapon ?? offer.card) === aim.tool;

/** What the first listed order that begins with these touches would have the player pick. */
export function pickedBy(path: string[], offers: Offer[]): Picked {
  const offer = offers.find(({ choice }) =>
    path.every((touched, step) => choice.routes[0]?.[step] === touched),
  );
  if (!path.length || !offer) return {};
  const { verb, model, card, target, at, arc, attachments, choice } = offer;
  if (at) return { plan: { verb, subject: model ?? String(arc), end: at, attachments } };
  if (!target) return isConfirmed(offer) ? { staged: choice.action } : { card };
  return { card, aim: aimOf(offer), target: path.includes(`model:${target}`) ? target : undefined };
}
