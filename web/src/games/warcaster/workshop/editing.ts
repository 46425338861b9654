/** What the parts of the force builder share. Whether a force is legal is for Python to say. */
import type { Words } from "../../../ui/words";
import { nameOf, textOf } from "../table/view";
import type { Catalogue, Entry, FactionCard, Force, Profile } from "../types";

export interface Editing {
  force: Force;
  catalogue: Catalogue;
  /** None for a force that has only its own profiles. */
  faction?: FactionCard;
  onChange: (force: Force) => void;
}

export const copiesOf = (force: Force, unit: string) =>
  force.units.filter((entry) => entry.unit === unit).length;

/** A recruit comes fitted as in the faction's ready-made force. */
export function enlisted(force: Force, faction: FactionCard, ...units: string[]): Force {
  const fitted = (unit: string): Entry =>
    faction.ready_made.full?.units.find((entry) => entry.unit === unit) ?? {
      unit,
      cortex: faction.recruits[unit]?.cortexes[0],
    };
  return { ...force, units: [...force.units, ...units.map(fitted)] };
}

/** Without case or width, and with hiragana as katakana. */
const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replace(/['’・]/g, "");

export function matches(query: string, ...texts: string[]) {
  const all = folded(texts.join(" "));
  return folded(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export const rulesOf = (t: Words, { weapons, abilities }: Profile) =>
  [...weapons, ...abilities].map((rule) => `${nameOf(t, rule)} ${textOf(t, rule.text)}`);

export const namesOf = (t: Words, ids: string[]) =>
  ids.map((id) => t(`name-${id}`)).join(t("list-separator"));
