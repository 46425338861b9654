import type { Screen } from "../../../ui/protocol";
import { given, type Telling } from "../../../ui/telling";
import type { Shapes } from "../types";
import { idOf, pictureOf } from "./symbols";
import { seatOf } from "./view";

const FIGHTS = ["melee", "ranged", "follow-up", "duel"];
const PLAYS = [
  ...FIGHTS,
  ...["keep", "dismiss", "muster", "muster-reserve", "pass", "champion", "count"],
  ...["discard-army", "narrow"],
];
/** These begin a play only when a player orders them, outside a combat. */
const ORDERS = ["play", "cast", "use", "attach", "advance", "fall-back"];

const isFighting = (soFar: string[]) =>
  soFar.some((kind) => FIGHTS.includes(kind)) &&
  !soFar.some((kind) => kind === "totals" || kind === "break-off");

/** An event gives a unit's names and its place in the army, but not its card. */
const cardCalled = (name: string, { scenery }: Screen<Shapes>) =>
  Object.keys(scenery.cards).find((id) => scenery.cards[id]?.name === name) ?? idOf(name);

export const telling: Telling<Shapes> = {
  opens(kind, soFar, isFirst) {
    if (kind === "draw-army") return soFar.includes("keep") || soFar.includes("dismiss");
    return PLAYS.includes(kind) || (isFirst && ORDERS.includes(kind) && !isFighting(soFar));
  },
  silent: ["hold", "stand", "decline", "mustered"],
  preludes: [
    ...["pass", "narrow", "discard-army", "roll", "throw", "no-roll"],
    ...["draw-army", "draw-action", "reshuffle-army", "reshuffle-action"],
  ],
  losses: ["destroy"],
  harms: ["damage"],
  gains: ["battle-won"],
  shown: [
    ...["block", "swap-in", "totals", "break-off", "rout"],
    ...["sure-rout", "banish", "repeal", "detach", "displace", "by-hand", "musters-first"],
  ],
  fleeting: ["play", "cast", "use", "cancel"],
  piece: "unit",
  things(facts, _kind, screen, t) {
    const thing = (role: "unit" | "target" | "card") => {
      const [label, name = ""] = [facts[role], facts[`${role}_en`]];
      if (!label) return undefined;
      const id = role === "card" ? label : cardCalled(name, screen);
      const side = role === "card" ? (facts.owner ?? facts.seat) : seatOf(label);
      return {
        name: t(`the-${role}`, facts),
        side,
        picture: pictureOf(id, screen.scenery.cards[id]),
      };
    };
    return given([thing("unit"), thing("target"), thing("card")]);
  },
  targets(facts, screen) {
    // A later battle gives the same places to other units.
    const units = screen.view.seats.flatMap((seat) => seat.units);
    const standing = (["unit", "target"] as const).map((role) => {
      const card = cardCalled(facts[`${role}_en`] ?? "", screen);
      return units.find((unit) => unit.id === facts[role] && unit.card === card);
    });
    return [
      ...given(standing).map(({ id }) => `unit:${id}`),
      ...given([facts.card && `strategy:${facts.card}`]),
    ];
  },
};
