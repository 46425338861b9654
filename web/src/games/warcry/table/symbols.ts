import actions from "icon:card-random";
import strength from "icon:crossed-swords";
import damage from "icon:drop";
import flyer from "icon:feathered-wing";
import leadership from "icon:flying-flag";
import cavalry from "icon:horse-head";
import ban from "icon:interdiction";
import action from "icon:lightning-helix";
import attachment from "icon:linked-rings";
import spells from "icon:magic-swirl";
import ranged from "icon:pocket-bow";
import hand from "icon:poker-hand";
import army from "icon:rally-the-troops";
import tactics from "icon:round-star";
import unit from "icon:stone-tower";
import strategy from "icon:treasure-map";
import gold from "icon:two-coins";
import infantry from "icon:visored-helm";
import { PICTURES } from "../pictures";
import { BASE_PICTURES } from "./base-pictures";

export const SYMBOLS = {
  gold,
  strength,
  tactics,
  leadership,
  ranged,
  hand,
  spells,
  damage,
  ban,
  army,
  actions,
};
const TYPE_SYMBOLS: Record<string, string> = {
  infantry,
  cavalry,
  flyer,
  unit,
  attachment,
  action,
  strategy,
};

export const TYPES = Object.keys(TYPE_SYMBOLS);
export const symbolOf = (type: string) => TYPE_SYMBOLS[type] ?? unit;

const BUILT_IN = new Map(Object.entries({ ...PICTURES, ...BASE_PICTURES }));

/** The id of the built-in card that has this English name. The base set's begin with `wc_`. */
export function idOf(name: string) {
  const id =
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[a-z0-9]+/g)
      ?.join("_") ?? "";
  return BUILT_IN.has(id) ? id : `wc_${id}`;
}

/** A player's own card has its type's picture, unless it brings one. */
export const pictureOf = (id: string, face?: { type: string; picture?: string | null }) => ({
  path: BUILT_IN.get(id) ?? symbolOf(face?.type ?? "infantry"),
  own: face?.picture,
});
