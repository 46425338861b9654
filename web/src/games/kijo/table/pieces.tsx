/** The ATs on the desk, what they have dropped, their ghosts, and the dots that suggest a place. */
import { ghosts, suggestions } from "../../../tabletop/ghosts";
import type { Use } from "../../../tabletop/MeasuredTable";
import { type Chip, type Figure, type Piece, present } from "../../../tabletop/scene";
import { placesOf } from "../../../tabletop/shapes";
import { Upright } from "../../../tabletop/Upright";
import { Glyph } from "../../../ui/Icon";
import { pressable } from "../../../ui/pressable";
import { inspectable } from "../../../ui/touching";
import type { Words } from "../../../ui/words";
import { picture } from "../pictures";
import type { At, Scenery, Sheet } from "../types";
import { cardOf, ItemCard } from "./Cards";
import type { Parts } from "./orders";
import { Token } from "./Token";
import { CM, cm, type Pose, shortName } from "./view";

const LONGEST_NAME = 12;
const POSE_MARKS: Record<Pose, string> = { stand: "", kneel: "▾", prone: "▬" };

interface Described {
  label: string;
  sheet: Sheet;
  state: At;
  scenery: Scenery;
}

function drawn(t: Words, { label, sheet, state, scenery }: Described, more: Partial<Figure>) {
  const { side, design } = sheet;
  const held = state.gear[state.held];
  const figure: Figure = {
    ...{ model: label, side, height: scenery.heights[state.pose] ?? 0 },
    name: t("who", { label }),
    picture: (size) => <Glyph {...picture(design.profile)} size={size} />,
    badges: present<Chip>(held && { icon: picture(held.item), tone: "side" }),
    ...more,
  };
  return { figure, art: <Token profile={design.profile} side={side} health={more.health} /> };
}

/** A diagram's caption points at ATs by their labels. Everywhere else they go by name. */
function signOf(t: Words, { label, state, scenery }: Described, use?: Use): Partial<Figure> {
  const mark = state.dashed ? "»" : POSE_MARKS[state.pose];
  if (use === "diagram") return { tag: { text: label.toUpperCase() + mark, tone: "side" } };
  const name = shortName(t, scenery, label);
  const letters = [...name];
  // A long name keeps its end, where its number is.
  if (letters.length > LONGEST_NAME)
    letters.splice(LONGEST_NAME - 3, letters.length - LONGEST_NAME + 1, "…");
  return { nameplate: { text: letters.join("") + mark, tone: "side" } };
}

export function ats({ screen, orders, inspect }: Parts, t: Words, use?: Use): Piece[] {
  const { view, scenery } = screen;
  return Object.entries(view.ats).flatMap(([label, state]): Piece[] => {
    const sheet = scenery.sheets[label];
    if (!state.at || !state.hp || !sheet) return [];
    const place = { id: `at:${label}`, at: state.at, radius: scenery.radius };
    const facts = { at: label, hp: state.hp };
    const canDrag = orders.way && orders.way.verb !== "smoke" && orders.actors.includes(label);
    const leave = () => orders.pointAt([]);
    const attributes = {
      ...pressable(place.id, t("at-facts", facts), orders.isLit(label), () => orders.touch(label)),
      ...inspectable(() => {
        inspect((now) => cardOf(now, label));
        orders.pointAt(orders.attacksOn(label));
      }),
      "data-handle": canDrag ? label : undefined,
      onPointerLeave: leave,
      onFocusOut: leave,
    };
    const described = { label, sheet, state, scenery };
    const standing = {
      ...signOf(t, described, use),
      health: state.hp / sheet.hp,
      isActive: label === orders.chosen,
      isTarget: label === orders.target,
    };
    return [{ ...place, attributes, ...drawn(t, described, standing) }];
  });
}

/** Part of the ground, so that in 3D too they lie under the living. */
export const wrecks = ({ screen: { view, scenery } }: Parts) =>
  Object.entries(scenery.sheets).map(([label, { design }]) => {
    const { at, hp } = view.ats[label] ?? {};
    return (
      at &&
      !hp && (
        <Upright key={label} at={at} class="kj-wreck">
          <Token profile={design.profile} />
        </Upright>
      )
    );
  });

/** Dropped items, fanned out so that they show from under whoever dropped them. */
export function litter({ screen, orders, touching, act, inspect }: Parts, t: Words): Piece[] {
  return screen.view.dropped.map(({ at, gear }, index) => {
    const offer = orders.own.find((each) => each.dropped === index);
    const item = screen.scenery.items[gear.item];
    const id = `dropped:${index}`;
    const pickUp = () => {
      if (offer) act(offer.choice.action);
      else if (orders.way) orders.placeAt(at);
      else orders.miss(id);
    };
    const turn = 30 + index * 50;
    const art = (
      <g transform={`rotate(${turn}) translate(36 0) rotate(${-turn})`}>
        <circle r={14} />
        <Glyph {...picture(gear.item)} size={21} />
      </g>
    );
    const attributes = {
      class: "kj-litter",
      ...pressable(id, t(`name-${gear.item}`), !!offer || touching.next.has(id), pickUp),
      ...inspectable(() => item && inspect(() => <ItemCard id={gear.item} item={item} />)),
    };
    return { id, at, radius: 50, art, attributes };
  });
}

export function dots({ orders: { way, offers, own, set } }: Parts, t: Words) {
  const shown = (way?.verb === "deploy" ? offers : own).filter(({ verb }) => verb === way?.verb);
  return suggestions(t, shown, {
    radius: 8,
    room: () => 14,
    onPick: (end) => set({ end, bends: [] }),
  });
}

/** Every listed place, unseen, so that a hint can ring one whose dot is not being shown. */
export function anchors({ orders, screen: { scenery } }: Parts): Piece[] {
  const radius = scenery.radius / 2;
  return [...placesOf(orders.offers)].map(([name, at]) => ({
    ...{ id: `anchor:${name}`, at, radius },
    art: <circle r={radius} fill="none" />,
    attributes: { "data-target": `point:${name}` },
  }));
}

export function planned({ screen: { scenery }, orders }: Parts, t: Words, turned: boolean) {
  const { sheet, state, way, picked, isReady } = orders;
  if (!sheet || !state || !way) return { pieces: [], marks: [], pose: undefined };
  const after = {
    ...state,
    pose: way.takes_pose ? orders.pose : state.pose,
    dashed: way.verb === "dash",
  };
  const plans = ghosts(t, orders, {
    turned,
    steps: [CM, 5 * CM],
    length: (cost) => t("centimetres", { cm: cm(cost) }),
    onNudge: (_, move, drawnAt) =>
      orders.placeAt(move(isReady ? drawnAt : (picked.end ?? drawnAt))),
    draw: ({ model: label }) =>
      way.verb === "smoke"
        ? { art: <circle class="kj-cloud" r={scenery.smoke} /> }
        : drawn(t, { label, sheet, state: after, scenery }, { badges: [] }),
  });
  return { ...plans, pose: after.pose };
}
