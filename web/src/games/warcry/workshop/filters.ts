/** Which cards the builder shows. */
import type { Words } from "../../../ui/words";
import { keywordsOf } from "../table/Cards";
import { folded, sentences, tagName } from "../table/card-facts";
import { TYPES } from "../table/symbols";
import type { Faces } from "../table/view";
import type { Face } from "../types";
import type { Lists } from "./lists";

const OUR_FACTIONS = ["lantern", "gale", "mire", "hollow", "free"];
const SETS = ["own", "base", "dusk"];
const TIMINGS = ["command", "tactic", "warcry", "support", "support_warcry", "reaction"];
const REACTIONS = ["enemy_tactic", "losing_roll", "any_time"];
const DEAREST = 8;

export type Option = [label: string, passes: (face: Face, id: string) => boolean];

const setOf = ({ faction }: Face) =>
  faction === "own" ? "own" : OUR_FACTIONS.includes(faction) ? "dusk" : "base";

export const bySet = (faces: Faces) =>
  SETS.flatMap((set) => Object.entries(faces).filter(([, face]) => setOf(face) === set));

export const tagsOf = (faces: Faces) =>
  [...new Set(Object.values(faces).flatMap(({ tags }) => tags))].sort();

const options = (values: string[], option: (value: string) => Option) =>
  new Map(values.map((value) => [value, option(value)]));

/** By filter, and then by value. */
export function filtersOf(t: Words, faces: Faces, lists: Lists["items"] = []) {
  const costs = Array.from({ length: DEAREST + 1 }, (_, cost) => String(cost));
  return {
    set: new Map([
      ...options(SETS, (set) => [t(`set-${set}`), (face) => setOf(face) === set]),
      ...options(OUR_FACTIONS, (it) => [`– ${t(`faction-${it}`)}`, (face) => face.faction === it]),
      ...lists.map(({ name, document }): [string, Option] => [
        `list:${name}`,
        [name, (_, id) => Object.hasOwn(document.cards ?? {}, id)],
      ]),
    ]),
    side: options(["good", "evil", "neutral"], (side) => [
      t(`side-${side}`),
      ({ alignment }) => alignment === side || alignment === "neutral",
    ]),
    type: options(TYPES, (type) => [t(`name-${type}`), (face) => face.type === type]),
    tag: options(tagsOf(faces), (tag) => [tagName(t, tag), ({ tags }) => tags.includes(tag)]),
    timing: options(TIMINGS, (timing) => [
      t(`name-when-${timing}`),
      ({ abilities }) =>
        abilities.some(({ when }) => (REACTIONS.includes(when) ? "reaction" : when) === timing),
    ]),
    cost: options(costs, (cost) => [
      Number(cost) === DEAREST ? `${cost}+` : cost,
      (face) => Math.min(face.cost, DEAREST) === Number(cost),
    ]),
    enforced: options(["yes", "no"], (answer) => [
      t(`enforced-${answer}`),
      ({ text }) => !text === (answer === "yes"),
    ]),
  };
}

/** All that a card says. */
export function textOf(t: Words, face: Face) {
  const kind = t(`name-${face.slot ?? face.type}`);
  const abilities = sentences(t, face.lines.flat());
  return [kind, ...keywordsOf(t, face), abilities, face.text].filter(Boolean).join("\n");
}

/** Finds the cards that have every word. A card's text is put into words only once. */
export function searcher(t: Words) {
  const texts = new WeakMap<Face, string>();
  const searched = (face: Face) => {
    const { name, name_ja, tags, printed } = face;
    const text =
      texts.get(face) ?? folded([name, name_ja, tags, printed, textOf(t, face)].join(" "));
    texts.set(face, text);
    return text;
  };
  return (search: string) => {
    const words = folded(search).split(/\s+/).filter(Boolean);
    return (face: Face) => words.every((word) => searched(face).includes(word));
  };
}
