/** The tray's tiles: whatever the chosen AT's order still needs, or the ATs while there is none. */
import { Tile } from "../../../tabletop/tray/Tray";
import { Icon } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { ammunitionOf, cardOf, ItemCard } from "./Cards";
import type { Offer, Parts } from "./orders";
import { Portrait } from "./Token";
import { cm, POSES } from "./view";

export function Tiles(props: Parts) {
  const { screen, orders } = props;
  const { own, offers, picked, target, chosen } = orders;
  const tileOf = (offer: Offer) => <Use key={offer.choice.action} offer={offer} {...props} />;
  if (target) return <Attacks {...props} target={target} />;
  if (picked.gear !== undefined) {
    return <>{own.filter(({ gear }) => gear === picked.gear).map(tileOf)}</>;
  }
  if (!chosen || !offers.length || own.some(({ verb }) => verb === "resolve")) {
    return <Squad {...props} />;
  }
  return (
    <>
      <Ways {...props} />
      {offers.filter(({ choice }) => choice.routes[0]?.[0]?.startsWith("answer:")).map(tileOf)}
      {own.filter(({ choice }) => choice.routes[0]?.[1]?.startsWith("offer:")).map(tileOf)}
      {screen.view.step !== "deploy" && !screen.view.pending?.reaction && (
        <Gear {...props} label={chosen} />
      )}
    </>
  );
}

/** The gait and the pose of a move. */
function Ways({ orders: { way, ways, pose, set } }: Parts) {
  const t = useWords();
  const gaits = way?.verb === "walk" || way?.verb === "dash" ? ways : [];
  return (
    <>
      {gaits.map(({ verb, reach = 0 }) => (
        <Tile
          key={verb}
          target={`gait:${verb}`}
          title={t(`gait-${verb}`)}
          fact={t("centimetres", { cm: cm(reach) })}
          isLit
          isChosen={verb === way?.verb}
          press={() => set({ gait: verb, bends: [] })}
        />
      ))}
      {(way?.takes_pose ? POSES : []).map((each) => (
        <Tile
          key={each}
          target={`pose:${each}`}
          title={t(`name-${each}`)}
          picture={<i class="kj-pose" data-pose={each} />}
          isLit
          isChosen={each === pose}
          press={() => set({ pose: each })}
        />
      ))}
    </>
  );
}

/** Each weapon or swing that could be used on the target, with the odds of every roll. */
function Attacks({ orders, target }: Parts & { target: string }) {
  const t = useWords();
  const tiles = orders.attacksOn(target).map((offer) => {
    const { choice, weapon, swing = "none", odds = [], item } = offer;
    return (
      <Tile
        key={choice.action}
        target={`offer:${choice.action}`}
        title={item ? t(choice.label.id, choice.label.args) : t("tile-attack", { weapon, swing })}
        fact={odds.map(({ lands }) => percent(lands)).join(" + ")}
        isLit
        isChosen={offer === orders.attack}
        press={() => orders.set({ attack: choice.action })}
      />
    );
  });
  return <>{tiles}</>;
}

/** An order that is given as its tile is touched. */
function Use({ offer: { choice, verb, item, target }, act }: Parts & { offer: Offer }) {
  const t = useWords();
  return (
    <Tile
      target={choice.routes[0]?.at(-1) ?? ""}
      title={item ? t(`tile-${verb}`, { item, target }) : t(choice.label.id, choice.label.args)}
      picture={item && <Icon {...picture(item)} />}
      isLit
      press={() => act(choice.action)}
    />
  );
}

function Gear({ label, screen: { view, scenery }, orders, inspect }: Parts & { label: string }) {
  const t = useWords();
  const state = view.ats[label];
  const tiles = state?.gear.map((gear, index) => {
    const item = scenery.items[gear.item];
    const target = `gear:${label}.${index}`;
    const hasUses = orders.own.some((offer) => offer.gear === index);
    return (
      item && (
        <Tile
          key={index}
          target={target}
          title={t(index === state.held ? "held-item" : "carried-item", { item: gear.item })}
          picture={<Icon {...picture(gear.item)} />}
          fact={ammunitionOf(gear, item)}
          isLit={hasUses}
          press={() =>
            hasUses ? orders.set({ gear: index, end: undefined, bends: [] }) : orders.miss(target)
          }
          show={() => inspect(() => <ItemCard id={gear.item} item={item} />)}
        />
      )
    );
  });
  return <>{tiles}</>;
}

/** The ATs whose attacks wait to be resolved, or else the player's own. */
function Squad({ screen, nearest, orders, inspect }: Parts) {
  const t = useWords();
  const { view, scenery, viewer } = screen;
  const waiting = orders.offers.flatMap(({ verb, by }) => (verb === "resolve" && by) || []);
  const tiles = Object.entries(scenery.sheets).map(([label, sheet]) => {
    const hp = view.ats[label]?.hp;
    const isShown = waiting.length ? waiting.includes(label) : sheet.seat === (viewer ?? nearest);
    return (
      isShown &&
      !!hp && (
        <Tile
          key={label}
          target={`sheet:${label}`}
          title={t("who", { label })}
          picture={<Portrait profile={sheet.design.profile} side={sheet.side} />}
          fact={`${hp}/${sheet.hp}`}
          isLit={waiting.includes(label)}
          press={() => waiting.includes(label) && orders.touch(label)}
          show={() => inspect((now) => cardOf(now, label))}
        />
      )
    );
  });
  return <>{tiles}</>;
}
