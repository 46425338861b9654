/** The parts of the force builder that edit a force. */
import { type Choice, Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { CypherCard, UnitCard } from "../table/Cards";
import { textOf } from "../table/view";
import type { Catalogue, Entry, Force, OwnUnit, Profile, Rule } from "../types";

const HEALTHS = Array.from({ length: 20 }, (_, index) => index + 1);
const numbered = (numbers: number[]) => numbers.map((each): Choice<number> => [each, each]);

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
    onChange({ ...force, units: force.units.toSpliced(index, 1, ...entries) });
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
          const put = (changed: Entry) => replace(index, changed);
          return (
            <div key={index} class="panel" data-entry={index}>
              {profile && <UnitCard profile={profile} side={0} />}
              {profile && <Fittings {...{ force, catalogue, entry, profile }} onChange={put} />}
              {entry.own && <Corrections own={entry.own} onChange={put} />}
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
        <Select
          value={force.mantlets}
          options={numbered([0, 1, 2, 3, 4])}
          onChange={(mantlets) => onChange({ ...force, mantlets })}
        />
      </label>
    </section>
  );
}

/** The values that a roster leaves out, for an imported unit's owner to put right. */
function Corrections({ own, onChange }: { own: OwnUnit; onChange: (entry: Entry) => void }) {
  const t = useWords();
  return (
    <div class="row">
      {(["base", "health"] as const).map((key) => (
        <label key={key}>
          {t(`own-${key}`)}{" "}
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
  const offer = (id: string, rule?: Rule, cost = ""): Choice<string> => [
    id,
    `${t(`name-${id}`)}${cost}: ${textOf(t, rule?.text ?? [])}`,
  ];
  const armoury = faction.armoury.map((id) =>
    offer(id, catalogue.weapons[id], ` (${catalogue.weapons[id]?.points})`),
  );
  return (
    <>
      {profile.kind === "warjack" && (
        <Select
          aria-label={t("cortex")}
          value={entry.cortex ?? ""}
          options={faction.cortexes.map((id) => offer(id, catalogue.abilities[id]))}
          onChange={(cortex) => onChange({ ...entry, cortex })}
        />
      )}
      {mounts.map((mounted, index) => (
        <Select
          key={index}
          aria-label={t("hardpoint", { number: index + 1 })}
          value={mounted}
          options={[["", t("empty")], ...armoury]}
          onChange={(id) => onChange({ ...entry, weapons: mounts.with(index, id).filter(Boolean) })}
        />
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
