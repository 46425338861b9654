import { given, type Telling } from "../../../ui/telling";
import { picture } from "../pictures";
import type { Shapes } from "../types";
import { homeOf } from "./view";

const PLAYS = [
  ...["first", "edge", "secondary", "cypher", "activated", "deployed", "gate"],
  ...["round-end", "roll-off"],
];
/** These begin a play only when a player orders them. */
const ORDERS = ["recalled", "discarded", "gave", "drew", "ask"];
const RULES = ["used", "spiked", "always", "never"];

const seatOf = (label: string) => (/^a/.test(label) ? 0 : 1);

export const telling: Telling<Shapes> = {
  opens(kind, soFar, isFirst) {
    const isEffect = soFar[0] === "cypher" || RULES.includes(soFar[0] ?? "");
    const hasStruck = soFar.includes("hit") || soFar.includes("miss");
    // A Fury's roll belongs to its card, and a spray's further rolls to its first.
    if (kind === "hit" || kind === "miss") return hasStruck ? isFirst : !isEffect;
    if (["moved", "charged", "cleared"].includes(kind))
      return isFirst && !isEffect && !(kind === "cleared" && soFar[0] === kind);
    if (RULES.includes(kind)) return isFirst && soFar.at(-1) !== "hit";
    return PLAYS.includes(kind) || (isFirst && ORDERS.includes(kind));
  },
  preludes: ["activated", "triggered", "rolled", "drew"],
  losses: ["destroyed"],
  harms: ["damage", "wounded", "afflicted", "lingers", "slammed", "winched", "fell", "stunned"],
  isHarmless: ({ amount }, kind) => kind === "damage" && !amount,
  gains: ["score"],
  shown: [
    ...["hit", "miss", "used", "intercepted", "moved", "repositioned", "recalled", "revived"],
    ...["replaces", "repaired", "dispelled", "readied", "drained", "retrieved", "discarded"],
    ...["charged", "cleared", "showed"],
  ],
  piece: "actor",
  seatOf: ({ actor }) => (actor ? seatOf(actor) : undefined),
  things(facts, _kind, { scenery }, t) {
    const models = (["actor", "target"] as const).map((role) => {
      const [label, id = ""] = [facts[role], facts[`${role}_id`]];
      const path = label && picture(id, scenery.units[homeOf(label)]?.kind);
      return label && { name: t(role, facts), side: seatOf(label), picture: { of: id, path } };
    });
    const cards = given([facts.cypher, ...(facts.cyphers ?? [])]).map((id) => ({
      name: t(`name-${id}`),
      side: facts.seat,
      picture: { of: id, path: picture(id, scenery.cyphers[id]?.school) },
    }));
    return [...given(models), ...cards];
  },
  targets: ({ actor, target }, { scenery }) =>
    given([actor, target])
      .flatMap((label) => scenery.units[label]?.models ?? label)
      .map((label) => `model:${label}`),
};
