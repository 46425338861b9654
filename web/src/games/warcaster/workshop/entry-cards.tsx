/** The cards that the library shows beside an entry’s form. */
import { useCatalogue } from "../asking";
import { CypherCard, UnitCard } from "../table/Cards";

function UnitEntry({ id }: { id: string }) {
  const profile = useCatalogue().result?.units[id];
  return profile ? <UnitCard profile={profile} side={0} /> : null;
}

function CypherEntry({ id }: { id: string }) {
  const cypher = useCatalogue().result?.cyphers[id];
  return cypher ? <CypherCard id={id} cypher={cypher} /> : null;
}

export const entryCards = { units: UnitEntry, cyphers: CypherEntry };
