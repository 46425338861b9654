import type { Look } from "../../../ui/looks";
import { usePack } from "../../../ui/packs";
import { useOwnName, useWords } from "../../../ui/words";

const BUILT_IN = {
  army: ["standard", "cavalry", "archery", "mystic"],
  deck: ["standard", "assault", "intrigue"],
};

/** The names of the ready-made armies or decks, among which a pack may have its own. */
export function useForceNames(kind: "army" | "deck") {
  const t = useWords();
  const ownName = useOwnName();
  const packed = usePack()?.[kind === "army" ? "armies" : "decks"] as Record<string, Look>;
  return {
    nameOf: (id: string) =>
      ownName(packed?.[id]) || t(BUILT_IN[kind].includes(id) ? `${kind}-${id}` : `name-${id}`),
    isPacked: (id: string) => packed?.[id] !== undefined,
  };
}
