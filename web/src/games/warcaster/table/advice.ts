import { percent } from "../../../ui/percent";
import type { Words } from "../../../ui/words";
import type { Shove } from "../types";
import type { Parts } from "./orders";
import { inches } from "./view";

/** What the order in hand would do besides the obvious, or else what to touch next. */
export function adviceOf(t: Words, { screen, orders }: Parts) {
  const { plan, aim, card, verdict, offers, shoves, target, staged } = orders;
  if (!offers.length) return false;
  if (plan?.end) return orders.otherGates.length > 0 && t("other-gate");
  if (verdict?.refusal) return t(verdict.refusal.id, verdict.refusal.args);
  const besides = [
    ...shoves.flatMap((shove) => shoveText(t, shove)),
    verdict?.also?.length && t("also-hits", { models: verdict.also }),
  ].filter(Boolean);
  // A rule's question stays, since the answer is still to be given.
  const asked = orders.held?.verb === "accept" && screen.prompt;
  if (besides.length) {
    return [...(asked ? [t(asked.id, asked.args)] : []), ...besides].join(t("sentence-separator"));
  }
  if (target || staged) return t(target ? "how-to-confirm-attack" : "how-to-confirm");
  if (aim) return t(orders.shots.every(({ legal }) => !legal) ? "no-targets" : "how-to-aim");
  if (card && !offers.some((it) => it.card === card)) {
    return t(`needs-${screen.scenery.cyphers[card]?.school}`);
  }
  if (card) return offers.some((it) => it.card === card && it.unit) && t("how-to-aid");
  if (screen.prompt?.id !== "prompt-activation") return false;
  const mayAttack = offers.some(({ weapon }) => weapon);
  if (plan) return t(mayAttack ? "how-to-act" : "how-to-move");
  return t(mayAttack ? "how-to-attack" : "how-to-end");
}

function shoveText(t: Words, shove: Shove) {
  const { kind, path, end, collides, drop, struck, chance, is_optional } = shove;
  const [[x, y] = [0, 0], [toX, toY] = [0, 0]] = path;
  const facts = { kind, inches: Math.round(Math.hypot(toX - x, toY - y) / 10) / 10 };
  return [
    t(is_optional ? "shove-offered" : "shove", facts),
    chance < 1 && t("shove-chance", { chance: percent(chance) }),
    struck.length && t("shove-strikes", { models: struck }),
    collides && t("shove-collides"),
    drop && t("will-fall", { inches: inches(drop) }),
    !end && t("shove-off-table"),
  ];
}
