/** Profiles and items in words, made from their numbers. */
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { useWords, type Words } from "../../../ui/words";
import { picture } from "../pictures";
import type { Item, Profile, Sheet, Weapon } from "../types";
import { Portrait } from "./Token";
import { cm, nameOf, signed } from "./view";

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

interface AtCardProps {
  label: string;
  sheet: Sheet;
  carried: [string, Item | undefined][];
}

export function AtCard({ label, sheet, carried }: AtCardProps) {
  const t = useWords();
  const { design, side, seat } = sheet;
  return (
    <Card
      picture={<Portrait profile={design.profile} side={side} />}
      title={`${label.toUpperCase()} ${nameOf(t, design)}`}
      detail={`${t(`name-${design.profile}`)} · ${t(`seat-${seat}`)}`}
    >
      <div>{numbersText(t, sheet)}</div>
      {carried.map(([id, item], index) => (
        <div key={index}>
          <b>{t(`name-${id}`)}</b> {item && itemText(t, item)}
        </div>
      ))}
      <div>
        <b>{t("name-fists")}</b> {damageText(sheet.fists)}
      </div>
      {sheet.burdened && <div>{t("sheet-burdened")}</div>}
    </Card>
  );
}
