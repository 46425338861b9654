/** The cards that the library shows beside an entry’s form. */
import { useCatalogue } from "../asking";
import { ItemCard } from "../table/Cards";

function ItemEntry({ id }: { id: string }) {
  const item = useCatalogue().result?.items[id];
  return item ? <ItemCard id={id} item={item} /> : null;
}

export const entryCards = { items: ItemEntry };
