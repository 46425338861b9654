/** The units in the force. */
import { Notice } from "../../../ui/Notice";
import { Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { nameOf } from "../table/view";
import type { Entry, Review } from "../types";
import { type Editing, namesOf } from "./editing";
import { Corrections, Loadout, numbered, pointsOf } from "./Loadout";
import { UnitRow } from "./UnitRow";

/** The index of the unit that a fault is in, if any. */
export const unitAt = ({ place }: { place?: string | null }) =>
  Number(place?.match(/^units\[(\d+)/)?.[1]);

export function Muster({ review, ...editing }: Editing & { review?: Review }) {
  const { force, catalogue, faction, onChange } = editing;
  const t = useWords();
  const mantlet = catalogue.units[faction?.mantlet ?? "mantlet"];
  const replace = (index: number, ...entries: Entry[]) =>
    onChange({ ...force, units: force.units.toSpliced(index, 1, ...entries) });
  const row = (entry: Entry, index: number) => {
    const stock = catalogue.units[entry.unit ?? ""];
    const profile = stock ? { ...stock, name: entry.name ?? "" } : review?.profiles[index];
    if (!profile) return null;
    const put = (changed: Entry) => replace(index, changed);
    const recruit = faction?.recruits[profile.id];
    const fittings = [entry.cortex ?? "", ...(entry.weapons ?? [])].filter(Boolean);
    const points = { used: pointsOf(entry, catalogue), most: profile.weapon_points };
    return (
      <UnitRow
        key={`${index} ${profile.id}`}
        data-entry={index}
        profile={profile}
        notes={[
          !!entry.name && t(`name-${profile.id}`),
          recruit?.is_champion && t("champion"),
          !!entry.own && t("own-profile"),
          points.most > 0 && t("weapon-points", points),
          namesOf(t, fittings),
        ]}
        control={
          <button
            type="button"
            aria-label={t("remove-unit", { unit: nameOf(t, profile) })}
            onClick={() => replace(index)}
          >
            ✕
          </button>
        }
        warning={review?.faults
          .filter((fault) => unitAt(fault) === index)
          .map((fault, at) => (
            <Notice key={at} refusal={{ ...fault, place: undefined }} game="warcaster" />
          ))}
      >
        {entry.own ? (
          <Corrections own={entry.own} onChange={put} />
        ) : (
          <Loadout {...{ entry, recruit, catalogue }} onChange={put} />
        )}
      </UnitRow>
    );
  };
  return (
    <ul class="wn-units">
      {force.units.map(row)}
      {mantlet && (
        <UnitRow
          profile={mantlet}
          control={
            <Select
              aria-label={t("mantlets")}
              value={force.mantlets ?? 0}
              options={numbered([0, 1, 2, 3, 4])}
              onChange={(mantlets) => onChange({ ...force, mantlets })}
            />
          }
        />
      )}
    </ul>
  );
}
