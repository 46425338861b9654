/** A form's options name a player's saved things, which are fetched only when the game begins. */
import { call, Refused, useCall, useShelf, withInnerPlace } from "./api";
import { packOnShow } from "./packs";
import type { Args, Refusal, Shelved } from "./protocol";

/** Stands in the options for the thing of this kind and name. */
export interface Saved {
  $shelf: string;
  name: string;
}

export const isSaved = (value: unknown): value is Saved =>
  typeof value === "object" && value !== null && "$shelf" in value;

export const noLongerSaved = (name: string): Refusal => ({
  id: "error-no-longer-saved",
  args: { name },
});

/** The options, with each saved thing as it is saved now. */
export async function withDocuments(game: string, options: Args): Promise<Args> {
  const shelves: Record<string, Promise<Shelved<Args>[]>> = {};
  const fetched = async ({ $shelf: kind, name }: Saved) => {
    shelves[kind] ??= call("list_shelf", { game, kind, pack: packOnShow() });
    const found = (await shelves[kind]).find((item) => item.name === name);
    if (!found || found.fault)
      throw new Refused({ ...(found?.fault ?? noLongerSaved(name)), place: found && name });
    return found.document;
  };
  const filled = async (value: unknown): Promise<unknown> => {
    if (isSaved(value)) return fetched(value);
    if (Array.isArray(value)) return Promise.all(value.map(filled));
    if (typeof value !== "object" || value === null) return value;
    const values = await Promise.all(Object.values(value).map(filled));
    return Object.fromEntries(Object.keys(value).map((key, index) => [key, values[index]]));
  };
  return (await filled(options)) as Args;
}

export interface Offer<Document> {
  value: Saved;
  label: string;
  /** Left out if it is damaged. */
  document?: Document;
  unavailable: Refusal | null;
}

interface Trial<Document> {
  /** The option that takes it. A fault in any other is not its own. */
  option: string;
  pack: Args | null | undefined;
  /** Options in which it is the only thing in doubt. */
  options: (document: Document) => Args;
}

/** A player's saved things of one kind, each with the reason why a game would refuse it. */
export function useOffers<Document>(game: string, kind: string, trial?: Trial<Document>) {
  const items = useShelf<Document>(game, kind).items ?? [];
  const sound = items.filter(({ fault }) => !fault);
  const trials = Object.fromEntries(
    trial ? sound.map(({ name, document }) => [name, trial.options(document)]) : [],
  );
  const asked = { game, trials, pack: trial?.pack };
  const tried = useCall("try_options", asked).result ?? {};
  const faults = new Map(
    Object.entries(tried).filter(([, { place }]) => trial && place?.startsWith(trial.option)),
  );
  return items.map(({ name, document, fault }): Offer<Document> => {
    const refusal = faults.get(name);
    return {
      value: { $shelf: kind, name },
      label: name,
      document: fault ? undefined : document,
      unavailable: fault ?? (refusal ? withInnerPlace(refusal) : null),
    };
  });
}
