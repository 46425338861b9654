/** Profiles and items in words, made from their numbers. */
import { type ShownStat, StatChanges, Stats, signed } from "../../../tabletop/tray/Stats";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { useWords, type Words } from "../../../ui/words";
import { picture } from "../pictures";
import type { At, Gear, Item, Profile, Sheet, Weapon } from "../types";
import { Portrait } from "./Token";
import { cm, type Props } from "./view";

export const damageText = (power: number) => `d6${power ? signed(power) : ""}`;

export function numbersText(
  t: Words,
  { hp, armour, walk, dash, zone }: Pick<Profile, "hp" | "armour" | "walk" | "dash" | "zone">,
) {
  return t("sheet-numbers", { hp, armour, walk: cm(walk), dash: cm(dash), zone: cm(zone) });
}

function weaponText(t: Words, weapon: Weapon) {
  const { fire, effective, maximum, radius, reach, power, counters } = weapon;
  const lengths = { effective: cm(effective), maximum: cm(maximum), radius: cm(radius) };
  return [
    fire !== "none" && t(`weapon-${fire}`, lengths),
    reach && t("weapon-reach", { reach: cm(reach) }),
    fire !== "smoke" && damageText(power),
    fire !== "smoke" && !counters && t("weapon-no-counter"),
  ];
}

export function itemText(t: Words, item: Item) {
  const weapons = Object.entries(item.weapons).map(([id, weapon], _, all) => {
    const text = weaponText(t, weapon).filter(Boolean).join(t("list-separator"));
    return all.length > 1 && weapon.fire !== "smoke" ? `${t(`name-${id}`)}: ${text}` : text;
  });
  return [
    ...weapons,
    item.rounds && t("item-rounds", { rounds: item.rounds, loads: item.magazines + 1 }),
    item.hp && t("item-hp", { hp: item.hp }),
    item.armour && t("item-armour", { change: signed(item.armour) }),
    item.walk && t("item-walk", { change: signed(cm(item.walk)) }),
    item.dash && t("item-dash", { change: signed(cm(item.dash)) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function ItemCard({ id, item }: { id: string; item: Item }) {
  const t = useWords();
  return (
    <Card
      picture={<span class="kj-large">{<Icon {...picture(id)} />}</span>}
      title={t(`name-${id}`)}
    >
      {itemText(t, item)}
    </Card>
  );
}

/** The rounds that are loaded and the spare magazines, or what a shield can still take. */
export const ammunitionOf = ({ rounds, magazines, hp }: Gear, item: Item) =>
  item.rounds
    ? `${rounds}/${item.rounds}${magazines ? ` +${magazines}` : ""}`
    : item.hp > 0 && `${hp}/${item.hp}`;

const LENGTHS = ["walk", "dash", "zone"];
const PENALTIES = ["shooting", "exposure", "reaction"];

/** Its HP, any penalties to its rolls, and then its numbers. */
export function statsOf(t: Words, sheet: Sheet, state: At, lengths = LENGTHS): ShownStat[] {
  const stats = [...PENALTIES, "armour", ...lengths].flatMap((key) => {
    const stat = sheet.stats[key];
    const scaled = LENGTHS.includes(key) ? cm : Number;
    return stat
      ? {
          name: t(`stat-${key}`),
          now: PENALTIES.includes(key) ? signed(stat.now) : scaled(stat.now),
          changes: stat.changes.map((it) => ({ ...it, amount: scaled(it.amount) })),
        }
      : [];
  });
  return [{ name: t("stat-hp"), now: `${state.hp}/${sheet.hp}` }, ...stats];
}

export const cardOf = (screen: Props["screen"], label: string) => (
  <AtCard screen={screen} label={label} />
);

function AtCard({ screen: { view, scenery }, label }: Pick<Props, "screen"> & { label: string }) {
  const t = useWords();
  const [sheet, state] = [scenery.sheets[label], view.ats[label]];
  if (!sheet || !state) return null;
  const { design, side, seat } = sheet;
  const stats = statsOf(t, sheet, state);
  return (
    <Card
      picture={<Portrait profile={design.profile} side={side} />}
      title={t("who", { label })}
      detail={`${t(`name-${design.profile}`)} · ${t(`seat-${seat}`)}`}
    >
      <Stats stats={stats} />
      <StatChanges stats={stats} />
      {state.gear.map((gear, index) => {
        const item = scenery.items[gear.item];
        const name = t(index === state.held ? "held-item" : "carried-item", { item: gear.item });
        return (
          item && (
            <div key={index}>
              <b>
                {name} {ammunitionOf(gear, item)}
              </b>{" "}
              {itemText(t, item)}
            </div>
          )
        );
      })}
      <div>
        <b>{t("name-fists")}</b> {damageText(sheet.fists)}
      </div>
    </Card>
  );
}
