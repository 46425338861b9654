/** A unit's name, cortex and weapons; or, for an own profile, what its roster left out. */
import { type Choice, Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { textOf } from "../table/view";
import type { Catalogue, Entry, OwnUnit, Recruit, Rule } from "../types";

const LONGEST_NAME = 80;
const HEALTHS = Array.from({ length: 20 }, (_, index) => index + 1);
export const numbered = (numbers: number[]) => numbers.map((each): Choice<number> => [each, each]);

interface Props {
  entry: Entry;
  recruit?: Recruit;
  catalogue: Catalogue;
  onChange: (entry: Entry) => void;
}

export const pointsOf = ({ weapons = [] }: Entry, catalogue: Catalogue) =>
  weapons.reduce((sum, id) => sum + (catalogue.weapons[id]?.points ?? 0), 0);

/** Each hardpoint with its weapon. Any weapon that has no place gets a line too, to be taken off. */
function hardpoints({ weapons = [] }: Entry, recruit?: Recruit) {
  const left = [...weapons];
  const take = (offered: string[]) => {
    const index = left.findIndex((id) => offered.includes(id));
    return index < 0 ? "" : (left.splice(index, 1)[0] ?? "");
  };
  const placed = Object.entries(recruit?.mounts ?? {}).flatMap(([place, mount]) =>
    Array.from({ length: mount.count ?? 1 }, () => ({
      place,
      offered: mount.weapons,
      mounted: take(mount.weapons),
    })),
  );
  return [...placed, ...left.map((id) => ({ place: "none", offered: [id], mounted: id }))];
}

export function Loadout({ entry, recruit, catalogue, onChange }: Props) {
  const t = useWords();
  const points = hardpoints(entry, recruit);
  const mounted = points.map((point) => point.mounted);
  const cortex = entry.cortex ?? "";
  const cortexes = new Set([...(recruit?.cortexes ?? []), cortex]);
  const about = (rule?: Rule) => rule && <small>{textOf(t, rule.text)}</small>;
  const named = (id: string): Choice<string> => [id, t(id ? `name-${id}` : "empty")];
  const priced = (id: string): Choice<string> => {
    const { points = 0, text = [] } = catalogue.weapons[id] ?? {};
    // Its first sentence has its range and POW.
    const [profile] = textOf(t, text).split(/\. |。/);
    return [id, t("weapon-offer", { weapon: id, points, profile })];
  };
  return (
    <div class="wn-loadout">
      {[...cortexes].some(Boolean) && (
        <label>
          <b>{t("cortex")}</b>
          <Select
            value={cortex}
            options={(recruit?.cortexes.length ? [...cortexes] : ["", cortex]).map(named)}
            onChange={(cortex) => onChange({ ...entry, cortex })}
          />
          {about(catalogue.abilities[cortex])}
        </label>
      )}
      {points.map(({ place, offered, mounted: id }, index) => (
        <label key={index} data-mount={place}>
          <b>{t(`mount-${place}`)}</b>
          <Select
            value={id}
            options={[named(""), ...offered.map(priced)]}
            onChange={(id) =>
              onChange({ ...entry, weapons: mounted.with(index, id).filter(Boolean) })
            }
          />
          {about(catalogue.weapons[id])}
        </label>
      ))}
      <label>
        <b>{t("nickname")}</b>
        <input
          value={entry.name ?? ""}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => onChange({ ...entry, name: currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function Corrections({ own, onChange }: { own: OwnUnit; onChange: (entry: Entry) => void }) {
  const t = useWords();
  return (
    <div class="wn-loadout">
      {(["base", "health"] as const).map((key) => (
        <label key={key}>
          <b>{t(`own-${key}`)}</b>
          <Select
            data-own={key}
            value={own[key] ?? 1}
            options={numbered(key === "base" ? [30, 40, 50, 80] : HEALTHS)}
            onChange={(value) => onChange({ own: { ...own, [key]: value } })}
          />
        </label>
      ))}
    </div>
  );
}
