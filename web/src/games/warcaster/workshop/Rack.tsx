/** The cyphers that a force may rack, by type. */
import { useWords } from "../../../ui/words";
import { CypherCard } from "../table/Cards";
import { textOf } from "../table/view";
import type { Catalogue } from "../types";
import { type Editing, matches } from "./editing";

const SCHOOLS = ["fury", "geometric", "overdrive", "harmonic"];

interface Props extends Editing {
  /** The force's own. */
  own?: Catalogue["cyphers"];
  query: string;
}

export function Rack({ force, catalogue, faction, own = {}, query, onChange }: Props) {
  const t = useWords();
  const isRacked = (id: string) => force.rack.includes(id);
  const toggle = (id: string) =>
    onChange({
      ...force,
      rack: isRacked(id) ? force.rack.filter((other) => other !== id) : [...force.rack, id],
    });
  const offered = Object.entries({ ...own, ...catalogue.cyphers }).filter(
    ([id]) => !faction || id in own || faction.cyphers.includes(id) || isRacked(id),
  );
  const found = offered.filter(([id, { school, text }]) =>
    matches(query, id, t(`name-${id}`), t(`name-${school}`), textOf(t, text)),
  );
  const section = (school: string) => {
    const count = offered.filter(([id, it]) => it.school === school && isRacked(id)).length;
    const members = found.filter(([, it]) => it.school === school);
    return (
      members.length > 0 && (
        <section key={school} class="wn-section">
          <h3>{t("racked-of", { school, count })}</h3>
          {members.map(([id, cypher]) => (
            <label key={id} class="panel wn-racked" data-cypher={id}>
              <input type="checkbox" checked={isRacked(id)} onChange={() => toggle(id)} />
              <CypherCard id={id} cypher={cypher} />
              {faction?.signature.includes(id) && <span class="tag">{t("signature")}</span>}
            </label>
          ))}
        </section>
      )
    );
  };
  return (
    <>
      <p class="soft">{t(found.length ? "about-rack" : "nothing-found")}</p>
      {SCHOOLS.map(section)}
    </>
  );
}
