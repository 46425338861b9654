import type { Words } from "../../../ui/words";
import type { Parts } from "./orders";

const MOVES = ["walk", "dash", "break"];

/** What the order in hand would do besides the obvious, or else what to touch next. */
export function adviceOf(t: Words, { screen: { view }, orders }: Parts) {
  const { shown = [], attack, target, verdict, way, chosen: at, own, offers, picked } = orders;
  // A reaction's own prompt says who has been hit, and by whom.
  if (!at || !offers.length || view.pending?.reaction) return false;
  if (target && !attack) return t(shown[0]?.wedge ? "how-to-swing" : "how-to-arm");
  if (attack) {
    const { modifiers = [], among = 1, odds = [] } = attack;
    const others = odds.slice(1).map(({ on }) => on);
    const notes = [
      among > 1 && t("shot-among", { among }),
      others.length && t("shot-also", { others }),
      modifiers.length && t("shot-modifiers", { modifiers, count: modifiers.length }),
    ];
    return notes.filter(Boolean).join(t("sentence-separator")) || t("how-to-confirm-attack");
  }
  if (verdict?.foes?.length) return t("will-melee", { foes: verdict.foes });
  if (picked.end) return t("how-to-confirm");
  if (picked.gear !== undefined) return t("how-to-handle");
  // The chance of breaking away matters more than how to try.
  if (way?.verb === "break") return false;
  if (way) return t(`how-to-${MOVES.includes(way.verb) ? "place" : way.verb}`, { at });
  if (own.some(({ verb }) => verb === "resolve")) return t("how-to-resolve");
  return t(own.some(({ odds }) => odds) ? "how-to-attack" : "no-target", { at });
}
