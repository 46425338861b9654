/** The cards that the library shows beside an entry’s form. */
import { useCatalogue } from "../asking";
import { InspectedCard } from "../table/Inspected";

function CardEntry({ id }: { id: string }) {
  return <InspectedCard faces={useCatalogue().result?.cards ?? {}} id={id} />;
}

export const entryCards = { cards: CardEntry };
