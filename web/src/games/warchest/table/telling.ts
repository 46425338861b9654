import { given, type Telling } from "../../../ui/telling";
import { PICTURES } from "../pictures";
import type { Shapes } from "../types";

/** A coin is played, or something is chosen or announced before the game. */
const PLAYS = [
  ...["tactic", "deploy", "bolster", "recruit", "initiative", "pass", "proclaim"],
  ...["cure", "return", "pick", "ban", "army", "decrees", "forts", "draft"],
];

export const telling: Telling<Shapes> = {
  opens: (kind) => PLAYS.includes(kind),
  // The maneuver that follows says which coin it was.
  breaks: ["play"],
  preludes: ["tactic"],
  losses: ["destroyed"],
  harms: ["wounded", "supply-lost"],
  gains: ["control"],
  shown: [
    ...["move", "attack", "raze", "poison", "build", "shield", "strike-back", "redeploy"],
    ...["recruit-free", "bolster-free", "proclaim-free", "reinforce", "spy", "discard"],
    ...["cull", "deceive"],
  ],
  piece: "at",
  things({ unit, target, coin, units = [], coins = [] }, _kind, { view, sides }, t) {
    return given([unit, target, coin, ...units, ...coins]).map((id) => {
      const seat = view.seats.findIndex(({ army }) => army.includes(id));
      const picture = { of: id, path: PICTURES[id] };
      return { name: t(`name-${id}`), side: sides[seat], seat, picture };
    });
  },
  targets({ at, to, hexes, unit, decree }) {
    const places = given([at, to, ...(hexes?.split(", ") ?? [])]).map((hex) => `hex:${hex}`);
    if (places.length) return places;
    return given([decree && `decree:${decree}`, unit && `supply:${unit}`]);
  },
};
