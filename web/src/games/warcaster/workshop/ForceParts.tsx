/** The parts of the force builder that edit a force. */
import { useWords } from "../../../ui/words";
import { CypherCard, UnitCard } from "../table/Cards";
import { textOf } from "../table/view";
import type { Catalogue, Entry, Force, Profile } from "../types";

const OWN_VALUES = {
  base: [30, 40, 50, 80],
  health: Array.from({ length: 20 }, (_, index) => index + 1),
};

interface Props {
  force: Force;
  catalogue: Catalogue;
  onChange: (force: Force) => void;
}

interface RosterProps extends Props {
  profiles: Profile[];
  slots?: [used: number, most: number];
}

export function Roster({ force, catalogue, profiles, slots, onChange }: RosterProps) {
  const t = useWords();
  const faction = catalogue.factions[force.faction];
  const replace = (index: number, ...entries: Entry[]) =>
    onChange({
      ...force,
      units: force.units.flatMap((old, at) => (at === index ? entries : [old])),
    });
  const add = (unit: string) => {
    const cortex = catalogue.units[unit]?.kind === "warjack" ? faction?.cortexes[0] : "";
    onChange({ ...force, units: [...force.units, { unit, cortex }] });
  };
  return (
    <section class="wn-section">
      <h2>
        {t("units")} {slots && t("slots", { used: slots[0], most: slots[1] })}
      </h2>
      <div class="wn-cards">
        {force.units.map((entry, index) => {
          const profile = catalogue.units[entry.unit ?? ""] ?? profiles[index];
          return (
            <div key={index} class="panel" data-entry={index}>
              {profile && <UnitCard profile={profile} side={0} />}
              {profile && (
                <Fittings
                  {...{ force, catalogue, entry, profile }}
                  onChange={(fitted) => replace(index, fitted)}
                />
              )}
              <Corrections entry={entry} onChange={(corrected) => replace(index, corrected)} />
              <button type="button" onClick={() => replace(index)}>
                {t("remove")}
              </button>
            </div>
          );
        })}
      </div>
      {faction && (
        <div class="row">
          <b>{t("add-unit")}</b>
          {faction.units.map((unit) => (
            <button key={unit} type="button" data-add={unit} onClick={() => add(unit)}>
              + {t(`name-${unit}`)}{" "}
              <small class="soft">{t(`name-${catalogue.units[unit]?.kind}`)}</small>
            </button>
          ))}
        </div>
      )}
      <label class="row">
        <b>{t("mantlets")}</b>
        <select
          value={force.mantlets}
          onChange={({ currentTarget }) =>
            onChange({ ...force, mantlets: Number(currentTarget.value) })
          }
        >
          {[0, 1, 2, 3, 4].map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </select>
      </label>
    </section>
  );
}

/** The values that a roster leaves out, for an imported unit's owner to put right. */
function Corrections({
  entry: { own },
  onChange,
}: {
  entry: Entry;
  onChange: (entry: Entry) => void;
}) {
  const t = useWords();
  if (!own) return null;
  return (
    <div class="row">
      {(["base", "health"] as const).map((key) => (
        <label key={key}>
          {t(`own-${key}`)}{" "}
          <select
            data-own={key}
            value={own[key]}
            onChange={({ currentTarget }) =>
              onChange({ own: { ...own, [key]: Number(currentTarget.value) } })
            }
          >
            {OWN_VALUES[key].map((value) => (
              <option key={value} value={value}>
                {value}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

interface FittingsProps extends Omit<Props, "onChange"> {
  entry: Entry;
  profile: Profile;
  onChange: (entry: Entry) => void;
}

function Fittings({ force, catalogue, entry, profile, onChange }: FittingsProps) {
  const t = useWords();
  const faction = catalogue.factions[force.faction];
  if (!faction || !profile.hardpoints) return null;
  const weapons = entry.weapons ?? [];
  const mounts = Array.from({ length: profile.hardpoints }, (_, index) => weapons[index] ?? "");
  const used = weapons.reduce((sum, id) => sum + (catalogue.weapons[id]?.points ?? 0), 0);
  const mount = (index: number, id: string) =>
    onChange({
      ...entry,
      weapons: mounts.map((old, at) => (at === index ? id : old)).filter(Boolean),
    });
  return (
    <>
      {profile.kind === "warjack" && (
        <select
          aria-label={t("cortex")}
          value={entry.cortex}
          onChange={({ currentTarget }) => onChange({ ...entry, cortex: currentTarget.value })}
        >
          {faction.cortexes.map((id) => (
            <option key={id} value={id}>
              {t(`name-${id}`)}: {textOf(t, catalogue.abilities[id]?.text ?? [])}
            </option>
          ))}
        </select>
      )}
      {mounts.map((mounted, index) => (
        <select
          key={index}
          aria-label={t("hardpoint", { number: index + 1 })}
          value={mounted}
          onChange={({ currentTarget }) => mount(index, currentTarget.value)}
        >
          <option value="">{t("empty")}</option>
          {faction.armoury.map((id) => (
            <option key={id} value={id}>
              {t(`name-${id}`)} ({catalogue.weapons[id]?.points}):{" "}
              {textOf(t, catalogue.weapons[id]?.text ?? [])}
            </option>
          ))}
        </select>
      ))}
      <small>{t("weapon-points", { used, most: profile.weapon_points })}</small>
    </>
  );
}

export function Rack({ force, catalogue, own, onChange }: Props & { own?: Catalogue["cyphers"] }) {
  const t = useWords();
  const toggle = (id: string) =>
    onChange({
      ...force,
      rack: force.rack.includes(id)
        ? force.rack.filter((other) => other !== id)
        : [...force.rack, id],
    });
  return (
    <section class="wn-section">
      <h2>{t("rack", { count: force.rack.length })}</h2>
      <div class="wn-cards">
        {Object.entries({ ...own, ...catalogue.cyphers }).map(([id, cypher]) => (
          <label key={id} class="panel wn-racked" data-cypher={id}>
            <input type="checkbox" checked={force.rack.includes(id)} onChange={() => toggle(id)} />
            <CypherCard id={id} cypher={cypher} />
          </label>
        ))}
      </div>
    </section>
  );
}
