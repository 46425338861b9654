import { given, type Telling } from "../../../ui/telling";
import { picture } from "../pictures";
import type { Shapes } from "../types";

const PLAYS = [
  ...["deploy", "walk", "dash", "break-check", "swap", "reload", "take", "give"],
  ...["declare-fire", "declare-strike", "declare-smoke", "into-melee", "wasted", "smoke"],
];

const labelsIn = ({ at, target }: Shapes["facts"]) =>
  given([at, target]).map((label) => label.toLowerCase());

export const telling: Telling<Shapes> = {
  opens(kind, soFar, isFirst) {
    if (kind === "hit" || kind === "miss")
      return soFar.findLast((it) => it !== "drop") !== "counter";
    // A weapon may also be thrown down in order to counter.
    if (kind === "drop") return isFirst && !soFar.includes("reaction");
    return PLAYS.includes(kind) || (isFirst && kind === "pose");
  },
  preludes: ["declare-fire", "declare-strike", "declare-smoke", "into-melee"],
  losses: ["destroyed"],
  harms: ["damage"],
  shown: ["order", "hit", "miss", "dodge", "shield", "melee-starts"],
  piece: "at",
  things(facts, _kind, { scenery }, t) {
    const ats = labelsIn(facts).map((label) => {
      const sheet = scenery.sheets[label];
      return (
        sheet && {
          name: t("who", { label }),
          side: sheet.side,
          picture: picture(sheet.design.profile),
        }
      );
    });
    return given(ats);
  },
  targets: (facts) => labelsIn(facts).map((label) => `at:${label}`),
};
