/** All that a faction may field. */
import { useWords } from "../../../ui/words";
import type { Cadre, FactionCard, Profile } from "../types";
import { copiesOf, type Editing, enlisted, matches, namesOf, rulesOf } from "./editing";
import { UnitRow } from "./UnitRow";

const GROUPS = ["squad", "attachment", "solo", "warjack", "vehicle", "wild-card"];

type Props = Editing & { faction: FactionCard };

export function Recruits({ query, ...editing }: Props & { query: string }) {
  const { force, catalogue, faction, onChange } = editing;
  const t = useWords();
  const cadres = Object.entries(faction.cadres);
  const notesOn = ({ id }: Profile) => {
    const { is_champion, joins = [] } = faction.recruits[id] ?? {};
    const cadre = cadres.find(([, it]) => it.champion === id || it.units.includes(id));
    return [
      is_champion ? t("champion") : "",
      cadre ? t(`name-${cadre[0]}`) : "",
      joins.length ? t("joins", { squads: namesOf(t, joins) }) : "",
    ];
  };
  const groupOf = ({ id, kind }: Profile) =>
    faction.recruits[id]?.is_wild_card ? "wild-card" : kind;
  const isFound = (profile: Profile) => {
    const { id, kind, hero } = profile;
    const { cortexes = [], mounts = {} } = faction.recruits[id] ?? {};
    const options = [...cortexes, ...Object.values(mounts).flatMap((mount) => mount.weapons)];
    const names = namesOf(t, [id, kind, ...(hero ? ["hero"] : []), ...options]);
    const group = t(`recruits-${groupOf(profile)}`);
    return matches(query, id, names, group, ...notesOn(profile), ...rulesOf(t, profile));
  };
  const found = Object.keys(faction.recruits)
    .flatMap((id) => catalogue.units[id] ?? [])
    .filter(isFound);
  const row = (profile: Profile) => {
    const copies = copiesOf(force, profile.id);
    return (
      <UnitRow
        key={profile.id}
        profile={profile}
        notes={notesOn(profile)}
        control={
          <>
            {copies > 0 && <span class="tag">×{copies}</span>}
            <button
              type="button"
              data-add={profile.id}
              aria-label={t("add-unit", { unit: profile.id })}
              onClick={() => onChange(enlisted(force, faction, profile.id))}
            >
              ＋
            </button>
          </>
        }
      />
    );
  };
  return (
    <>
      {GROUPS.map((group) => {
        const members = found.filter((profile) => groupOf(profile) === group);
        return (
          members.length > 0 && (
            <section key={group} class="wn-section">
              <h3>{t(`recruits-${group}`)}</h3>
              <ul class="wn-units">{members.map(row)}</ul>
            </section>
          )
        );
      })}
      {cadres
        .filter(([, { champion }]) => found.some(({ id }) => id === champion))
        .map(([id, cadre]) => (
          <CadreOffer key={id} {...{ id, cadre }} {...editing} />
        ))}
      {found.length === 0 && <p class="soft">{t("nothing-found")}</p>}
    </>
  );
}

function CadreOffer({ id, cadre, force, faction, onChange }: Props & { id: string; cadre: Cadre }) {
  const t = useWords();
  const champions = copiesOf(force, cadre.champion);
  const lacking = cadre.units.filter((unit) => copiesOf(force, unit) <= champions);
  return (
    <section class="panel wn-section" data-cadre={id}>
      <h3>{t("cadre", { cadre: id })}</h3>
      {t("about-cadre", { units: cadre.units.join(), champion: cadre.champion })}
      <button
        type="button"
        onClick={() => onChange(enlisted(force, faction, ...lacking, cadre.champion))}
      >
        {t("add-cadre", { lacking: lacking.length })}
      </button>
    </section>
  );
}
