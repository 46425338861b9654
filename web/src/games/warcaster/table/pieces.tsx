/** The models on the table, their ghosts, and the dots that suggest where to go. */
import { ghosts, suggestions } from "../../../tabletop/ghosts";
import { type Chip, type Figure, type Piece, present } from "../../../tabletop/scene";
import { apart } from "../../../tabletop/shapes";
import { Glyph } from "../../../ui/Icon";
import { pressable } from "../../../ui/pressable";
import { inspectable } from "../../../ui/touching";
import type { Words } from "../../../ui/words";
import { picture } from "../pictures";
import type { Listed } from "../types";
import { ModelCard } from "./Cards";
import { moveOf, type Parts } from "./orders";
import { Likeness, Token } from "./Token";
import { homeOf, INCH, inches, unitOf } from "./view";

function drawn(t: Words, model: string, profile: Listed, state: Partial<Figure>) {
  const figure: Figure = {
    ...{ model, side: profile.seat, height: profile.height, ...state },
    name: t("who", { label: model }),
    picture: (size) => <Likeness profile={profile} size={size} />,
  };
  return { figure, art: <Token profile={profile} side={profile.seat} isSpent={state.isSpent} /> };
}

export function models({ screen, orders, inspect }: Parts, t: Words): Piece[] {
  const { view, scenery } = screen;
  return Object.entries(view.models).flatMap(([label, { at, damage, conditions }]) => {
    const [profile, unit] = [scenery.units[homeOf(label)], unitOf(view, label)];
    if (!profile) return [];
    const { arc, token } = view.units[unit] ?? {};
    const canMove = orders.movers.includes(label);
    const press = pressable(`model:${label}`, "", orders.isLit(label), () => orders.touch(label));
    // The keyboard cannot point at a place, so it starts a move from where the model stands.
    const startMove = pressable("", "", true, () => orders.placeAt(at, moveOf(label)));
    const state = {
      health: damage ? 1 - damage / profile.health : undefined,
      isActive: unit === view.pending?.active,
      isMarked: [label, unit].includes(orders.marked ?? ""),
      isTarget: label === orders.target,
      isSpent: token,
      badges: present<Chip>(
        arc && { text: String(arc), tone: "arc" },
        damage && { text: String(profile.health - damage), tone: "health" },
        token && { text: "✓" },
        conditions.map((condition) => ({ icon: { path: picture(condition) } })),
      ),
    };
    const attributes = {
      ...press,
      "data-handle": canMove ? label : undefined,
      onKeyDown: (canMove ? startMove : press).onKeyDown,
      ...inspectable(() => {
        inspect((now) => <ModelCard screen={now} label={label} />);
        orders.pointAt(label);
      }),
    };
    const { radius } = profile;
    return { id: `model:${label}`, at, radius, attributes, ...drawn(t, label, profile, state) };
  });
}

/** Where models have just been destroyed. */
export const wrecks = ({ fresh }: Parts): Piece[] =>
  fresh.flatMap(({ id, args: { at } }, index) => {
    const art = <Glyph path={picture("destroyed")} size={INCH} />;
    const attributes = { class: "wn-wreck" };
    return id === "event-destroyed" && at
      ? { id: `wreck:${index}`, at, radius: INCH / 2, art, attributes }
      : [];
  });

export function dots({ screen, orders: { plan, offers, placeAt } }: Parts, t: Words) {
  const standing = Object.values(screen.view.models);
  const own = offers.filter(({ model, arc }) => (model ?? String(arc)) === plan?.subject);
  return suggestions(t, own, {
    radius: 22,
    room: (at) => (standing.some((model) => apart(model.at, at) < INCH) ? 0 : 60),
    onPick: (at) => plan && placeAt(at, { ...plan, bends: [] }),
  });
}

export function planned({ screen, orders }: Parts, t: Words, turned: boolean) {
  const { verdict, plan } = orders;
  return ghosts(t, orders, {
    turned,
    steps: [INCH / 10, INCH],
    length: (cost) => `${inches(cost)}″`,
    placeOf: ({ model }, index) => (index ? plan?.followers?.[model] : plan?.end),
    onNudge: (model, move, drawnAt) => orders.drag(model, move(drawnAt)),
    draw({ model }) {
      const profile = screen.scenery.units[homeOf(model)];
      const tag = verdict?.sheltered?.includes(model) ? { text: "▣", tone: "cover" } : undefined;
      return profile ? drawn(t, model, profile, { tag }) : { art: null };
    },
  });
}
